//! What people are asking for.

use std::collections::BTreeSet;

use base::{PersonId, WaterId};
use content::{Request, Want};
use world::Point;

use super::{PlayerView, SpeciesCard};
use crate::knowledge::Terms;
use crate::people;
use crate::requests::{OpenRequest, Stage};

impl<'a> PlayerView<'a> {
    /// Those on the way to a water come first.
    pub fn open_requests(self) -> impl Iterator<Item = OpenRequest<'a>> {
        self.content().requests.iter().filter_map(move |request| self.as_it_stands(request))
    }

    pub fn open_request(self, id: &str) -> Option<OpenRequest<'a>> {
        self.as_it_stands(self.content().request(id)?)
    }

    pub fn is_request_done(self, id: &str) -> bool {
        self.game.requests.is_done(id)
    }

    /// The next step on the way to the first water that is closed.
    pub fn way_on(self) -> Option<OpenRequest<'a>> {
        self.open_requests().find(|open| open.request.way_to.is_some())
    }

    /// What talking to `person` would be about: a request to take, or else one to make. One for coins comes last, since
    /// the player may choose to keep them.
    pub fn request_with(self, person: PersonId) -> Option<OpenRequest<'a>> {
        let theirs = self.content().requests.iter().filter(|request| request.from == person);
        let open = theirs.filter_map(|request| self.as_it_stands(request));
        open.filter(|open| open.stage != Stage::Asked)
            .min_by_key(|open| (matches!(open.request.wants, Want::Coins(_)), open.stage))
    }

    /// The fish that a request asks for. Whoever asks names it, unless it is a legend.
    pub fn requested_species(self, open: OpenRequest) -> Option<SpeciesCard<'a>> {
        let card = self.card(open.species?)?;
        Some(if matches!(open.request.wants, Want::Fish(_)) { card.introduced([]) } else { card })
    }

    /// The places in the keepnet of the fish that would go to someone who asked.
    pub fn promised_fish(self) -> BTreeSet<usize> {
        self.game.requests.promised(self.actor())
    }

    /// Where someone with a post is now, at whichever water.
    pub fn place_of(self, person: PersonId) -> Option<(WaterId, Point)> {
        let person = self.content().people.person(person)?;
        Some((person.post?.0, Point::new(people::whereabouts_of(person, &self.game.env).x, 0.0)))
    }

    fn as_it_stands(self, request: &'a Request) -> Option<OpenRequest<'a>> {
        self.game.requests.open(request, &self.game.career, self.actor())
    }
}

impl OpenRequest<'_> {
    /// What it still asks of a pin.
    pub fn terms(self) -> Terms {
        Terms { least: self.least, count: self.target - self.done, until: None }
    }
}
