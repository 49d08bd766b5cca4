//! Nothing is created or lost, and nothing is made at a profit.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::*;
use crate::Design;

type Census = BTreeMap<ItemId, i64>;

/// Everything owned, wherever it is, but for what is endless.
fn census(gear: &Gear) -> Census {
    let kits = gear.rods().map(|(_, rod)| &rod.kit);
    let on_rods = kits.flat_map(|kit| kit.parts().map(|(_, item)| item).chain([kit.blank()])).map(|item| (item, 1));
    let mut census = Census::new();
    for (item, count) in gear.stacks().map(|stack| (&stack.item, stack.count)).chain(on_rods) {
        add(&mut census, item, count.into());
    }
    for id in gear.boxes().iter().map(TackleBox::id) {
        add(&mut census, &id.into(), 1);
    }
    counted(census)
}

fn add(census: &mut Census, item: &Item, count: i64) {
    *census.entry(item.id).or_default() += count;
    if let (Some(rig), Some(hook)) = (CATALOGUE.rig(item.id), item.hook) {
        *census.entry(hook).or_default() += count * i64::from(rig.hooks);
    }
}

fn counted(mut census: Census) -> Census {
    census.retain(|&id, count| *count != 0 && !CATALOGUE.is_endless(id) && Keepnet::new(&CATALOGUE, id).is_none());
    census
}

/// The census that `order` should leave, worked out from the catalogue alone.
fn expected(gear: &Gear, command: &GearCommand) -> Census {
    let mut census = census(gear);
    let mut trade = |bill: Bill, made: Option<(Item, u32)>| {
        bill.into_iter().for_each(|(id, count)| add(&mut census, &id.into(), -i64::from(count)));
        made.into_iter().for_each(|(item, count)| add(&mut census, &item, count.into()));
    };
    match command {
        GearCommand::Buy(id, count) => trade(Bill::new(), Some((Item::new(*id), *count))),
        GearCommand::Craft { makes, batches } => {
            let recipe = CATALOGUE.recipe(*makes).unwrap();
            trade(recipe.bill(*batches), Some((Item::new(*makes), recipe.count * batches)));
        }
        GearCommand::Tie(design, _) => trade(design.bill(&CATALOGUE).unwrap(), Some((design.item(&CATALOGUE, ""), 1))),
        GearCommand::SellRod(id) => trade(Bill::from([(gear.kit(*id).unwrap().blank().id, 1)]), None),
        GearCommand::SellBox(which) => trade(Bill::from([(gear.boxes()[*which].id(), 1)]), None),
        GearCommand::Sell(item, count) => add(&mut census, item, -i64::from(*count)),
        _ => {}
    }
    counted(census)
}

/// An order that often makes sense for `gear`.
fn command(gear: &Gear, [kind, first, second]: [usize; 3]) -> GearCommand {
    fn nth<T>(items: impl Iterator<Item = T>, place: usize) -> Option<T> {
        let mut items: Vec<_> = items.collect();
        (!items.is_empty()).then(|| items.swap_remove(place % items.len()))
    }
    let (id, rod) = nth(gear.rods(), first).unwrap();
    let socket = nth(rod.kit.sockets(&CATALOGUE).into_iter(), second).unwrap();
    let owned = || gear.stacks().map(|stack| stack.item.clone());
    let (any, entry) = (nth(owned(), second).unwrap(), nth(CATALOGUE.entries().iter(), first).unwrap().id);
    let count = 1 + second as u32 % 3;
    match kind % 14 {
        0..=3 => {
            GearCommand::Fit(id, socket, nth(owned().filter(|it| socket.takes(&CATALOGUE, it.id)), kind).unwrap_or(any))
        }
        4 => GearCommand::Strip(id, socket),
        5 => GearCommand::Stow(any, (first % 5).checked_sub(1)),
        6 => GearCommand::Buy(entry, count),
        7 => GearCommand::Sell(any, count),
        8 => GearCommand::Craft { makes: entry, batches: count },
        9 => Design::new(&CATALOGUE, any.id)
            .map_or(GearCommand::Hold(id), |design| GearCommand::Tie(design, "Ada".into())),
        10 => GearCommand::SaveLoadout(format!("{}", first % 2)),
        11 => GearCommand::UseLoadout(first % 2),
        12 => GearCommand::SellRod(id),
        _ => GearCommand::SellBox(first % 8),
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(16))]
    #[test]
    fn no_order_creates_or_loses_an_item(rolls in prop::collection::vec([0..9999_usize, 0..9999, 0..9999], 40)) {
        let mut gear = Gear::sandbox(&CATALOGUE);
        for roll in rolls {
            let (before, command) = (gear.clone(), command(&gear, roll));
            if run(&mut gear, command.clone()).is_ok() {
                prop_assert_eq!(census(&gear), expected(&before, &command), "{:?}", command);
            }
        }
    }
}

/// The least that one `id` can cost, bought or made.
fn cheapest(id: ItemId) -> f32 {
    let bought = CATALOGUE.entry(id).unwrap().price.map_or(f32::INFINITY, |price| price.0 as f32);
    CATALOGUE.recipe(id).map_or(bought, |recipe| bought.min(cost(&recipe.needs) / recipe.count as f32))
}

fn cost(bill: &Bill) -> f32 {
    bill.iter().map(|(&id, &count)| cheapest(id) * count as f32).sum()
}

fn resale(item: &Item) -> f32 {
    item.resale(&CATALOGUE).0 as f32
}

#[test]
fn nothing_bought_or_made_sells_for_more_than_it_cost() {
    for entry in CATALOGUE.entries() {
        assert!(resale(&entry.id.into()) <= cheapest(entry.id), "{}", entry.id);
        let Some(plain) = Design::new(&CATALOGUE, entry.id) else { continue };
        for &weight in Design::weights(&CATALOGUE, entry.id) {
            for (hook, _) in CATALOGUE.hooks() {
                let design = Design { weight, hook: Some(hook), ..plain };
                let hooks = f32::from(CATALOGUE.rig(entry.id).map_or(0, |rig| rig.hooks)) * resale(&hook.into());
                assert!(
                    resale(&design.item(&CATALOGUE, "")) + hooks < cost(&design.bill(&CATALOGUE).unwrap()),
                    "{design:?}"
                );
            }
        }
    }
}

#[test]
fn making_a_thing_is_never_dearer_than_buying_it() {
    for recipe in CATALOGUE.recipes() {
        let price = CATALOGUE.entry(recipe.makes).unwrap().price.unwrap().0 * recipe.count;
        assert!(cost(&recipe.needs) <= price as f32, "{} costs {} to make", recipe.makes, cost(&recipe.needs));
    }
}
