//! A rod with items in its sockets, and the rules for what fits where.

use std::collections::BTreeMap;

use base::{ItemId, Layer, Millimetres, Span};
use save::{Stored, Unfit, stored_as};
use serde::{Deserialize, Serialize};

use crate::{Blank, Catalogue, Item, Part, Rig};

/// A place on a rod, in the order in which it is assembled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Socket {
    Reel,
    Line,
    Rig,
    Float,
    Cage,
    Leader,
    Lure,
    Hook(u8),
    Bait(u8),
}

impl Stored for Socket {
    type Shape = save::Id;

    fn store(&self) -> Self::Shape {
        match self {
            Self::Reel => "reel".into(),
            Self::Line => "line".into(),
            Self::Rig => "rig".into(),
            Self::Float => "float".into(),
            Self::Cage => "cage".into(),
            Self::Leader => "leader".into(),
            Self::Lure => "lure".into(),
            Self::Hook(number) => format!("hook_{number}"),
            Self::Bait(number) => format!("bait_{number}"),
        }
    }

    fn restore(key: &Self::Shape) -> Result<Self, Unfit> {
        let number = key.split_once('_').and_then(|(_, number)| number.parse().ok()).unwrap_or(0);
        let single = [Self::Reel, Self::Line, Self::Rig, Self::Float, Self::Cage, Self::Leader, Self::Lure];
        let mut sockets = single.into_iter().chain([Self::Hook(number), Self::Bait(number)]);
        sockets.find(|socket| socket.store() == *key).ok_or_else(|| Unfit::unknown("Socket", key))
    }
}

/// Why a part cannot go on a rod.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum FitError {
    NotABlank,
    /// This blank and rig have no such socket.
    NoSocket,
    /// The socket takes another kind of thing.
    WrongKind,
    ReelOutsideSeat(Span<u16>),
    /// The line spools onto the reel.
    ReelFirst,
    /// The spool holds nothing thicker than this.
    LineTooThick(Millimetres),
    JigNeedsWinterRig,
}

/// Why a kit cannot be cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MissingPart {
    /// The blank is broken, or the catalogue does not know it.
    Blank,
    Reel,
    Line,
    Rig,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kit {
    pub(crate) blank: Item,
    pub(crate) parts: BTreeMap<Socket, Item>,
    /// Where a float holds the bait.
    pub layer: Layer,
}

stored_as!(Kit => Kit { blank, parts, layer });

impl Kit {
    /// A bare blank.
    pub fn new(catalogue: &Catalogue, blank: Item) -> Result<Self, FitError> {
        catalogue.blank(blank.id).ok_or(FitError::NotABlank)?;
        Ok(Self { blank, parts: BTreeMap::new(), layer: Layer::Middle })
    }

    /// Fits each part, in the order given, to the first empty socket of its kind. Takes items or ids.
    pub fn assemble<I: Into<Item>>(
        catalogue: &Catalogue,
        blank: I,
        parts: impl IntoIterator<Item = I>,
    ) -> Result<Self, FitError> {
        let mut kit = Self::new(catalogue, blank.into())?;
        for item in parts.into_iter().map(Into::into) {
            let mut empty = kit.sockets(catalogue).into_iter().filter(|&socket| kit.get(socket).is_none());
            let socket = empty.find(|socket| socket.takes(catalogue, item.id)).ok_or(FitError::NoSocket)?;
            kit.fit(catalogue, socket, item)?;
        }
        Ok(kit)
    }

    pub fn blank(&self) -> &Item {
        &self.blank
    }

    pub fn get(&self, socket: Socket) -> Option<&Item> {
        self.parts.get(&socket)
    }

    /// What is fitted, in the order of assembly.
    pub fn parts(&self) -> impl Iterator<Item = (Socket, &Item)> {
        self.parts.iter().map(|(&socket, item)| (socket, item))
    }

    /// The rig, built in or fitted.
    pub fn rig<'a>(&self, catalogue: &'a Catalogue) -> Option<(ItemId, &'a Rig)> {
        let id = catalogue.blank(self.blank.id)?.rig.or(self.get(Socket::Rig).map(|rig| rig.id))?;
        Some((id, catalogue.rig(id)?))
    }

    /// Every socket that the blank and its present rig have, filled or not.
    pub fn sockets(&self, catalogue: &Catalogue) -> Vec<Socket> {
        let Some(blank) = catalogue.blank(self.blank.id) else { return Vec::new() };
        let bare = Rig::default();
        let rig = self.rig(catalogue).map_or(&bare, |(_, rig)| rig);
        let single = [
            (blank.seat.is_some(), Socket::Reel),
            (true, Socket::Line),
            (blank.rig.is_none(), Socket::Rig),
            (rig.float, Socket::Float),
            (rig.cage, Socket::Cage),
            (rig.leader, Socket::Leader),
            (rig.lure, Socket::Lure),
        ];
        let single = single.into_iter().filter_map(|(present, socket)| present.then_some(socket));
        single.chain((0..rig.hooks).map(Socket::Hook)).chain((0..rig.baits).map(Socket::Bait)).collect()
    }

    /// Whether `id` may go in `socket`, in place of whatever is there.
    pub fn check(&self, catalogue: &Catalogue, socket: Socket, id: ItemId) -> Result<(), FitError> {
        let blank = catalogue.blank(self.blank.id).ok_or(FitError::NotABlank)?;
        if !self.sockets(catalogue).contains(&socket) {
            return Err(FitError::NoSocket);
        }
        match catalogue.part(id).filter(|_| socket.takes(catalogue, id)).ok_or(FitError::WrongKind)? {
            Part::Reel(reel) => match blank.seat {
                Some(seat) if !seat.contains(reel.size) => Err(FitError::ReelOutsideSeat(seat)),
                _ => Ok(()),
            },
            Part::Line(line) => self.check_spool(catalogue, blank, *line),
            Part::Bait(bait) if bait.jig && !blank.ice => Err(FitError::JigNeedsWinterRig),
            _ => Ok(()),
        }
    }

    fn check_spool(&self, catalogue: &Catalogue, blank: &Blank, line: crate::Line) -> Result<(), FitError> {
        if blank.seat.is_none() {
            return Ok(());
        }
        let reel = self.get(Socket::Reel).and_then(|reel| catalogue.reel(reel.id)).ok_or(FitError::ReelFirst)?;
        if reel.holds(line) { Ok(()) } else { Err(FitError::LineTooThick(reel.spool().max)) }
    }

    /// Fits `item`, and returns what it replaced and whatever no longer fits.
    pub fn fit(&mut self, catalogue: &Catalogue, socket: Socket, mut item: Item) -> Result<Vec<Item>, FitError> {
        self.check(catalogue, socket, item.id)?;
        let mut off = Vec::new();
        if let Some(rig) = catalogue.rig(item.id)
            && let Some(hook) = item.hook.take()
        {
            off.extend((0..rig.hooks).filter_map(|place| self.parts.insert(Socket::Hook(place), hook.into())));
        }
        off.extend(self.parts.insert(socket, item));
        off.extend(self.shed(catalogue));
        Ok(off)
    }

    /// Empties `socket`, and returns its item and whatever hung on it.
    pub fn remove(&mut self, catalogue: &Catalogue, socket: Socket) -> Vec<Item> {
        self.parts.remove(&socket).into_iter().chain(self.shed(catalogue)).collect()
    }

    fn shed(&mut self, catalogue: &Catalogue) -> Vec<Item> {
        let loose = self.parts().filter(|(socket, item)| self.check(catalogue, *socket, item.id).is_err());
        let loose: Vec<_> = loose.map(|(socket, _)| socket).collect();
        loose.iter().filter_map(|socket| self.parts.remove(socket)).collect()
    }
}

impl Socket {
    /// Whether `id` is the kind of thing that goes here, on some rod.
    pub fn takes(self, catalogue: &Catalogue, id: ItemId) -> bool {
        match (self, catalogue.part(id)) {
            (Self::Rig, Some(Part::Rig(rig))) => rig.tying.is_some(),
            (Self::Lure, Some(Part::Bait(bait))) => bait.alive.is_some(),
            (Self::Reel, Some(Part::Reel(_)))
            | (Self::Line, Some(Part::Line(_)))
            | (Self::Float, Some(Part::Float))
            | (Self::Cage, Some(Part::Groundbait | Part::Base))
            | (Self::Leader, Some(Part::Leader(_)))
            | (Self::Lure, Some(Part::Lure(_)))
            | (Self::Hook(_), Some(Part::Hook(_)))
            | (Self::Bait(_), Some(Part::Bait(_))) => true,
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{CATALOGUE, item, kit};

    #[test]
    fn an_impossible_part_is_refused_with_the_reason() {
        let cases = [
            ("rod_stick", Socket::Reel, "reel_1000", FitError::NoSocket),
            ("rod_pole", Socket::Rig, "rig_feeder", FitError::NoSocket),
            ("rod_feeder", Socket::Rig, "rig_float", FitError::WrongKind),
            ("rod_spinning", Socket::Lure, "worm", FitError::WrongKind),
            ("rod_spinning", Socket::Line, "mono_018", FitError::ReelFirst),
            ("rod_spinning", Socket::Reel, "reel_6000", FitError::ReelOutsideSeat(Span::new(2000, 5000))),
            ("rod_spinning reel_2000", Socket::Line, "mono_030", FitError::LineTooThick(Millimetres(0.25))),
            ("rod_pole", Socket::Bait(0), "ice_jig", FitError::JigNeedsWinterRig),
        ];
        for (rod, socket, id, misfit) in cases {
            assert_eq!(kit(rod).fit(&CATALOGUE, socket, item(id)), Err(misfit), "{id} on {rod}");
        }
    }

    #[test]
    fn a_change_hands_back_whatever_no_longer_fits() {
        let mut feeder = kit("rod_feeder reel_4000 mono_030 rig_three_hook hook_8 hook_10 worm corn");
        let mut swap = |socket, id| feeder.fit(&CATALOGUE, socket, item(id)).unwrap();
        assert_eq!(swap(Socket::Reel, "reel_2000"), ["reel_4000", "mono_030"].map(item));
        assert_eq!(swap(Socket::Rig, "rig_ledger"), ["rig_three_hook", "hook_10", "corn"].map(item));
        assert_eq!(feeder.remove(&CATALOGUE, Socket::Rig), ["rig_ledger", "hook_8", "worm"].map(item));
    }

    #[test]
    fn a_tied_rig_brings_its_hooks_once() {
        let mut feeder = kit("rod_feeder");
        feeder
            .fit(&CATALOGUE, Socket::Rig, Item { hook: Some(ItemId::of("hook_6")), ..item("rig_three_hook") })
            .unwrap();
        assert_eq!(feeder.remove(&CATALOGUE, Socket::Rig), ["rig_three_hook", "hook_6", "hook_6", "hook_6"].map(item));
    }
}
