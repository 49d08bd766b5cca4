//! Gear commands on the built-in catalogue.

mod conservation;

use base::{Grams, Layer};

use super::*;
use crate::testing::{CATALOGUE, assert_near, fish, item, kit, mix};
use crate::{MissingPart, Setup, Socket};

const ROD: KitId = KitId::FIRST;
const BAIT: Socket = Socket::Bait(0);

fn run(gear: &mut Gear, command: GearCommand) -> Result<GearEvent, GearError> {
    let done;
    (*gear, done) = gear.after(Bench { catalogue: &CATALOGUE, rank: 5 }, &command)?;
    Ok(done)
}

/// A new player's gear with `rod` in hand and `extras` in the bag.
fn gear_with(rod: &str, extras: &[(&str, u32)]) -> Gear {
    let mut gear = Gear::career(&CATALOGUE);
    *gear.kit_mut(ROD).unwrap() = kit(rod);
    extras.iter().for_each(|&(id, count)| gear.receive(&CATALOGUE, item(id), count));
    gear
}

fn count(gear: &Gear, id: &str) -> u32 {
    gear.count(&CATALOGUE, ItemId::of(id))
}

fn setup(gear: &Gear) -> Result<Setup, MissingPart> {
    gear.held_rod().kit.setup(&CATALOGUE)
}

fn craft(id: &str, batches: u32) -> GearCommand {
    GearCommand::Craft { makes: ItemId::of(id), batches }
}

#[test]
fn bait_refills_until_it_runs_out_and_worms_never_do() {
    let mut gear = gear_with("rod_pole mono_014 pea worm", &[("pea", 2)]);
    let mut eat = |id| [(); 3].map(|()| gear.eat_bait(&CATALOGUE, ROD, ItemId::of(id)));
    assert_eq!((eat("pea"), eat("worm")), ([true, true, false], [true; 3]));
    assert_eq!(setup(&gear).unwrap().offered().collect::<Vec<_>>(), [ItemId::of("worm")]);
}

#[test]
fn a_jig_is_never_eaten() {
    let mut gear = gear_with("rod_winter mono_014 ice_jig", &[]);
    let before = gear.clone();
    assert!(gear.eat_bait(&CATALOGUE, ROD, ItemId::of("ice_jig")));
    assert_eq!(gear, before);
}

#[test]
fn a_cage_feeds_one_portion_a_cast_and_never_switches_mix() {
    let mut gear = gear_with("rod_feeder reel_3000 mono_025 rig_feeder", &[]);
    let (sweet, other) = (mix("groundbait_base corn"), mix("groundbait_base worm"));
    gear.receive(&CATALOGUE, sweet.clone().into_item(), 2);
    gear.receive(&CATALOGUE, other.into_item(), 1);
    run(&mut gear, GearCommand::Fit(ROD, Socket::Cage, sweet.clone().into_item())).unwrap();
    assert_eq!([(); 3].map(|()| gear.empty_cage(&CATALOGUE, ROD)), [Some(sweet.clone()), Some(sweet), None]);
}

#[test]
fn a_lost_rig_is_tied_again_from_spares() {
    let mut gear = gear_with("rod_feeder reel_3000 mono_025 rig_ledger hook_8 worm", &[("rig_ledger", 1)]);
    let rigged = setup(&gear);
    assert_eq!(gear.lose_rig(&CATALOGUE, ROD), ["rig_ledger", "hook_8", "worm"].map(item));
    assert_eq!((setup(&gear), count(&gear, "rig_ledger")), (rigged, 0));
    gear.lose_rig(&CATALOGUE, ROD);
    assert_eq!(setup(&gear), Err(MissingPart::Rig));
}

#[test]
fn a_pole_with_no_spare_hook_gets_a_free_one() {
    let mut gear = gear_with("rod_stick mono_014 float hook_2 worm", &[]);
    gear.lose_rig(&CATALOGUE, ROD);
    assert_eq!(gear.kit(ROD), Some(&kit("rod_stick mono_014 float hook_16 worm")));
}

#[test]
fn fluorocarbon_frays_forty_percent_slower() {
    let wear = ["mono_014", "fluoro_014"].map(|line| {
        let mut gear = gear_with(&format!("rod_stick {line}"), &[]);
        gear.wear_line(&CATALOGUE, ROD, 50.0);
        gear.held_rod().kit.get(Socket::Line).unwrap().wear
    });
    assert_near(wear[0], 0.5, 1e-5);
    assert_near(wear[1], 0.3, 1e-5);
}

#[test]
fn strikes_dull_the_sharpest_hook_and_a_whetstone_lasts_128() {
    let mut gear = gear_with("rod_pole mono_014 hook_8 hook_10", &[]);
    (0..200).for_each(|_| gear.blunt_hook(&CATALOGUE, ROD, 1.0));
    assert_eq!(setup(&gear).unwrap().empty_strike_chance(), 0.5);
    assert_eq!(
        run(&mut gear, GearCommand::Sharpen(ROD)),
        Err(GearError::Lacks { id: ItemId::of("whetstone"), short: 1 })
    );
    gear.receive(&CATALOGUE, item("whetstone"), 1);
    run(&mut gear, GearCommand::Sharpen(ROD)).unwrap();
    assert!(setup(&gear).unwrap().hooks.iter().all(|hook| hook.bluntness == 0.0));
    assert_eq!((0..200).take_while(|_| gear.use_tool(&CATALOGUE, |_| true)).count(), 128 - 2);
}

#[test]
fn a_blank_lasts_its_durability_and_then_is_past_repair() {
    for (rod, strikes) in [("rod_carp", 320), ("rod_trolling", 512)] {
        let mut gear = gear_with(rod, &[]);
        assert_eq!((1..).find(|_| gear.wear_blank(&CATALOGUE, ROD, 1.0)), Some(strikes));
        assert_eq!(
            (setup(&gear), run(&mut gear, GearCommand::Repair(ROD))),
            (Err(MissingPart::Blank), Err(GearError::BrokenForGood))
        );
    }
}

#[test]
fn a_crack_costs_a_third_and_two_pieces_mend_it() {
    let mut gear = gear_with("rod_feeder", &[("carbon", 3)]);
    gear.crack_blank(&CATALOGUE, ROD);
    assert_near(gear.held_rod().kit.blank().wear, 81.0 / 240.0, 1e-6);
    run(&mut gear, GearCommand::Repair(ROD)).unwrap();
    assert_eq!((gear.held_rod().kit.blank().wear, count(&gear, "carbon")), (0.0, 1));
}

#[test]
fn from_a_broken_bare_rod_the_spare_is_ready_at_once() {
    for rod in ["rod_stick", "rod_carp"] {
        let mut gear = gear_with(rod, &[]);
        gear.wear_blank(&CATALOGUE, ROD, 1000.0);
        run(&mut gear, GearCommand::TakeSpareRod).unwrap();
        let setup = setup(&gear).unwrap();
        assert_eq!((setup.hooks.len(), setup.baits.len(), setup.layer), (1, 1, Some(Layer::Middle)));
    }
}

#[test]
fn a_loadout_comes_back_in_one_order_or_names_what_it_lacks() {
    let mut gear = Gear::career(&CATALOGUE);
    let changes = [GearCommand::Fit(ROD, Socket::Hook(0), item("hook_8")), GearCommand::SetLayer(ROD, Layer::Bottom)];
    run(&mut gear, GearCommand::SaveLoadout("roach".into())).unwrap();
    let saved = gear.clone();
    changes.iter().for_each(|command| _ = run(&mut gear, command.clone()).unwrap());
    let mut sold = gear.clone();
    run(&mut gear, GearCommand::UseLoadout(0)).unwrap();
    assert_eq!(gear, saved);
    run(&mut sold, GearCommand::Sell(item("hook_14"), 3)).unwrap();
    assert_eq!(
        run(&mut sold, GearCommand::UseLoadout(0)),
        Err(GearError::Lacks { id: ItemId::of("hook_14"), short: 1 })
    );
}

#[test]
fn a_batch_is_made_whole_or_not_at_all() {
    let mut gear = gear_with("rod_stick", &[("wheat", 5)]);
    assert_eq!(run(&mut gear, craft("dough", 3)), Err(GearError::Lacks { id: ItemId::of("wheat"), short: 1 }));
    run(&mut gear, craft("dough", 2)).unwrap();
    assert_eq!((count(&gear, "dough"), count(&gear, "wheat")), (8, 1));
}

#[test]
fn containers_keep_their_contents_through_an_upgrade_and_a_sale() {
    let mut gear = gear_with("rod_stick", &[("wood", 8), ("iron", 9), ("string", 24)]);
    gear.keep(fish(180, 18.0));
    let orders = [
        GearCommand::Stow(item("corn"), Some(0)),
        GearCommand::NameBox(0, " carp ".into()),
        craft("box_medium", 1),
        craft("keepnet_medium", 1),
    ];
    orders.into_iter().for_each(|command| _ = run(&mut gear, command).unwrap());
    let [upgraded] = gear.boxes() else { panic!("one box") };
    assert_eq!((upgraded.slots(), upgraded.name.as_str(), upgraded.contents().stacks().len()), (18, "carp", 1));
    assert_eq!((gear.keepnet().size(), gear.keepnet().fish().len()), ((7, 4), 1));
    run(&mut gear, GearCommand::SellBox(0)).unwrap();
    assert_eq!(count(&gear, "corn"), 8);
}

#[test]
fn only_tackle_goes_in_a_box_and_full_boxes_stop_a_purchase() {
    let mut gear = Gear::career(&CATALOGUE);
    gear.earn(Coins(100_000));
    assert_eq!(run(&mut gear, GearCommand::Stow(item("string"), Some(0))), Err(GearError::NotTackle));
    let tackle = CATALOGUE.entries().iter().filter(|entry| entry.part.is_tackle());
    let answers: Vec<_> = tackle.map(|entry| run(&mut gear, GearCommand::Buy(entry.id, 1))).collect();
    assert!(answers.contains(&Err(GearError::NoRoom)));
    assert_eq!((gear.bag_slots_used(&CATALOGUE), gear.boxes()[0].contents().stacks().len()), (27, 9));
}

#[test]
fn a_small_fish_becomes_a_live_bait_of_its_weight() {
    let mut gear = gear_with("rod_stick mono_014", &[]);
    gear.keep(fish(151, 20.0));
    gear.keep(fish(150, 20.0));
    assert_eq!(run(&mut gear, GearCommand::MakeLiveBait(0)), Err(GearError::TooBigForBait));
    run(&mut gear, GearCommand::MakeLiveBait(1)).unwrap();
    run(&mut gear, GearCommand::Fit(ROD, BAIT, Item { weight: Some(Grams(150)), ..item("live_bait") })).unwrap();
    assert_eq!((setup(&gear).unwrap().baits[0].weight, gear.keepnet().fish().len()), (Some(Grams(150)), 1));
}

#[test]
fn a_keepnet_that_is_no_bigger_waits_in_the_bag_and_can_be_sold() {
    let mut gear = Gear::sandbox(&CATALOGUE);
    let (size, coins) = (gear.keepnet().size(), gear.coins());
    gear.receive(&CATALOGUE, item("keepnet_medium"), 1);
    let bench = Bench { catalogue: &CATALOGUE, rank: 1 };
    let (sold, _) = gear.after(bench, &GearCommand::Sell(item("keepnet_medium"), 1)).unwrap();
    assert!(sold.keepnet().size() == size && sold.coins() > coins);
}

#[test]
fn redworms_pass_for_worms_and_give_way_to_them() {
    let (mut gear, worm) = (Gear::career(&CATALOGUE), ItemId::of("worm"));
    gear.receive(&CATALOGUE, item("redworm"), 2);
    let fit = GearCommand::Fit(gear.held(), crate::Socket::Bait(0), item("redworm"));
    gear = gear.after(Bench { catalogue: &CATALOGUE, rank: 1 }, &fit).unwrap().0;
    let bites = [(); 3].map(|()| {
        let setup = setup(&gear).unwrap();
        assert!(setup.offered().eq([worm]) && gear.eat_bait(&CATALOGUE, gear.held(), worm));
        setup.effects.bite
    });
    assert_eq!(bites, [1.3, 1.3, 1.0]);
}
