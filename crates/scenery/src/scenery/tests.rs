use base::Moment;
use canvas::{Colour, Rect};
use world::Climate;

use super::*;
use crate::shipped_waters;

const FRAME: Rect = Rect::new(0, 0, 640, 360);

fn baked(water: &Water, season: Season) -> Scenery {
    let mut sheet = Sheet::default();
    sheet.read(include_str!("../../../../assets/sprites/scenery.txt")).unwrap();
    Scenery::new(water, season, &sheet, true)
}

fn conditions(water: &Water, moment: Moment, weather: Weather) -> Conditions {
    let mut climate = Climate::new(1);
    climate.fixed = Some(weather);
    climate.at(water, moment)
}

fn picture(scenery: &mut Scenery, camera: &Camera, conditions: &Conditions, flashes: bool) -> Canvas {
    let mut frame = Canvas::new(camera.frame().w, camera.frame().h);
    scenery.paint_behind(&mut frame, camera, conditions);
    scenery.paint_front(&mut frame, camera, conditions, flashes, &|_, _| {});
    frame
}

fn brightness(frame: &Canvas, area: Rect) -> i32 {
    area.points().map(|(x, y)| i32::from(frame.get(x, y).luma())).sum::<i32>() / (area.w * area.h)
}

#[test]
fn every_water_fills_every_frame_from_everywhere_in_every_weather() {
    let sizes = [(640, 360), (683, 384), (860, 360), (1279, 719), (2300, 360), (640, 1100)];
    for (index, water) in shipped_waters().iter().enumerate() {
        for season in [Season::ALL[index % 3], Season::Winter] {
            let mut scenery = baked(water, season);
            for (turn, (width, height)) in sizes.into_iter().enumerate() {
                let moment = Moment::at(season.index() as u32 * Moment::DAYS_PER_SEASON, 1 + 4 * turn as u32);
                let now = conditions(water, moment, Weather::ALL[(turn + index) % Weather::ALL.len()]);
                let out = if water.has_boat || now.frozen { [0.0, 2.5, water.reach()][turn % 3] } else { 0.0 };
                let angler = Point::new(water.length() * turn as f32 / 5.0, out);
                let frame =
                    picture(&mut scenery, &Camera::new(Rect::new(0, 0, width, height), water, angler), &now, true);
                let gap = frame.bounds().points().find(|&(x, y)| frame.get(x, y).alpha() != Colour::WHITE.alpha());
                assert_eq!(gap, None, "{} in {season:?}, {width}x{height}", water.id);
            }
        }
    }
}

#[test]
fn a_hole_is_darker_than_the_shallows_by_day() {
    let pond = &shipped_waters()[0];
    let (mut scenery, noon) = (baked(pond, Season::Summer), conditions(pond, Moment::at(3, 12), Weather::Clear));
    let [hole, shallows] = [78.0, 44.0].map(|x| {
        let camera = Camera::new(FRAME, pond, Point::new(x, 0.0));
        let (x, y) = camera.project(Point::new(x - 3.0, 6.0)).pixel();
        brightness(&picture(&mut scenery, &camera, &noon, false), Rect::new(x - 15, y - 5, 30, 10))
    });
    assert!(hole + 25 < shallows, "{hole} and {shallows}");
}

#[test]
fn lightning_lights_the_bank_only_when_flashes_are_allowed() {
    let pond = &shipped_waters()[0];
    let (mut scenery, camera) = (baked(pond, Season::Spring), Camera::new(FRAME, pond, Point::new(50.0, 0.0)));
    let storm = |step| conditions(pond, Moment::at(0, 14).after(step), Weather::Thunder);
    let strike = (1..).find(|&step| Bolt::of(&scenery.view(&camera, &storm(step))).is_some()).unwrap();
    let mut bank =
        |step, flashes| brightness(&picture(&mut scenery, &camera, &storm(step), flashes), Rect::new(0, 310, 640, 50));
    assert!(bank(strike, true) > bank(strike - 1, true) + 20);
    assert_eq!(bank(strike, false), bank(strike - 1, false));
}

#[test]
fn a_rainbow_follows_rain_and_is_gone_in_two_minutes() {
    let pond = &shipped_waters()[0];
    let (mut scenery, fair) = (baked(pond, Season::Spring), conditions(pond, Moment::at(0, 12), Weather::Clear));
    let clearing =
        |step: u32| Conditions { previous_weather: Weather::Rain, settled: (step as f32 / 1000.0).min(1.0), ..fair };
    (0..1000).for_each(|step| scenery.step(&clearing(step)));
    assert!(scenery.rainbow >= 1.0);
    (1000..8200).for_each(|step| scenery.step(&clearing(step)));
    assert_eq!(scenery.rainbow, 0.0);
}

#[test]
fn kept_rows_catch_up_within_a_tenth_of_a_second_and_never_outlive_a_jump() {
    let pond = &shipped_waters()[0];
    let (mut scenery, noon) = (baked(pond, Season::Summer), conditions(pond, Moment::at(3, 12), Weather::Clear));
    let camera = |x| Camera::new(Rect::new(0, 0, 683, 384), pond, Point::new(x, 0.0));
    let afresh = |scenery: &mut Scenery, x, now: &Conditions| {
        scenery.kept = KeptRows::default();
        picture(scenery, &camera(x), now, false)
    };
    for step in 0..20 {
        scenery.step(&noon);
        picture(&mut scenery, &camera(48.0 + 0.1 * step as f32), &noon, false);
    }
    let still: [_; 6] = std::array::from_fn(|_| picture(&mut scenery, &camera(50.0), &noon, false));
    let whole = afresh(&mut scenery, 50.0, &noon);
    assert!(still[0] != whole && still[5] == whole);

    let (night, rain) =
        (conditions(pond, Moment::at(3, 23), Weather::Clear), Conditions { weather: Weather::Rain, ..noon });
    for (x, now) in [(80.0, &noon), (50.0, &night), (50.0, &rain)] {
        afresh(&mut scenery, 50.0, &noon);
        assert!(picture(&mut scenery, &camera(x), now, false) == afresh(&mut scenery, x, now));
    }
}

#[test]
fn no_cloud_cuts_the_disc_of_the_sun() {
    let sea = &shipped_waters()[5];
    let (mut scenery, camera) = (baked(sea, Season::Summer), Camera::new(FRAME, sea, Point::new(60.0, 0.0)));
    let dawn = conditions(sea, Moment::at(3, 6).after(Moment::HOUR / 2), Weather::Clear);
    for blown in (0..200).step_by(20) {
        (scenery.blown, scenery.kept) = (blown.into(), KeptRows::default());
        let (x, y) = Luminary::of(&scenery.view(&camera, &dawn)).at;
        let frame = picture(&mut scenery, &camera, &dawn, false);
        assert!(
            Rect::new(x - 6, y - 6, 13, 13).points().all(|(column, row)| frame.get(column, row) == frame.get(x, y))
        );
    }
}
