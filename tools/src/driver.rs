//! Plays the real app without a window, through the events that devices would send.

use app::{App, Effect, Launch};
use base::{Moment, SpotId, Weather};
use canvas::Rect;
use game::people::PeopleCommand;
use game::{Command, Controls, Event, Mode, PlayerView, SandboxCommand, Truth};
use i18n::Language;
use profiles::DataFolder;
use tempfile::TempDir;
use ui::Target;
use ui::input::{Action, Axis, Button, Device, Input, MouseButton};

/// More presses than any screen is wide and high.
pub(crate) const LONGEST_WALK: usize = 60;

/// A script's hands. Its methods panic when the screen does not offer what the script expects.
pub struct Driver {
    pub app: App,
    /// What [`Self::press`] and [`Self::choose`] use.
    pub device: Device,
    /// The number of the pad in hand.
    pub pad: usize,
    /// What the machine makes of an input on that pad: the inputs that it reports, each with the number of its pad.
    pub wire: fn(usize, Input) -> Vec<(usize, Input)>,
    /// All that the app has asked of the machine.
    pub effects: Vec<Effect>,
    /// The keys, buttons, clicks and notches of the wheel that have been given so far.
    pub presses: usize,
    /// Unless it is set, a scene that comes due is finished before it can open, so that a script meets only what it is about.
    pub watches_scenes: bool,
    folder: TempDir,
    data: DataFolder,
}

impl Driver {
    /// At the title with an empty data folder.
    pub fn at_title() -> Self {
        Self::launch(None, None)
    }

    /// On the bank of a new profile.
    pub fn playing(mode: Mode) -> Self {
        Self::launch(None, Some(mode))
    }

    /// With its files in `data`, and not in [`Self::folder`]. A `mode` opens or makes the usual profile.
    pub fn keeping_files_in(data: DataFolder, mode: Option<Mode>) -> Self {
        Self::launch(Some(data), mode)
    }

    /// Closes the window, and starts again at the title with the same data folder.
    pub fn restart(self) -> Self {
        self.restart_after(|_| {})
    }

    /// The same, with something done to the data folder while the game is closed.
    pub fn restart_after(mut self, meddle: impl FnOnce(&std::path::Path)) -> Self {
        self.app.quit();
        let Self { folder, data, device, app, .. } = self;
        drop(app);
        meddle(folder.path());
        Self { device, ..Self::launch_in(folder, data, None) }
    }

    fn launch(data: Option<DataFolder>, mode: Option<Mode>) -> Self {
        let folder = tempfile::tempdir().expect("a temporary folder");
        let data = data.unwrap_or_else(|| DataFolder::at(folder.path()));
        Self::launch_in(folder, data, mode)
    }

    fn launch_in(folder: TempDir, data: DataFolder, mode: Option<Mode>) -> Self {
        let launch = Launch {
            files: tightline::files(),
            content: tightline::content(),
            album: tightline::album(),
            data: data.clone(),
            language: None,
            system_languages: Vec::new(),
            profile: mode.map(|mode| ("Robin".to_owned(), mode)),
            entropy: 1,
        };
        let mut app = App::new(launch).unwrap_or_else(|error| panic!("{error}"));
        app.set_date(2027, 9, 25);
        let wire = |pad, input| vec![(pad, input)];
        let mut driver = Self {
            app,
            device: Device::Keyboard,
            pad: 0,
            wire,
            effects: Vec::new(),
            presses: 0,
            watches_scenes: false,
            folder,
            data,
        };
        driver.wait(2);
        driver
    }

    pub fn folder(&self) -> &std::path::Path {
        self.folder.path()
    }

    /// As the first player sees it.
    pub fn game(&self) -> PlayerView<'_> {
        self.app.game().host()
    }

    pub fn truth(&self) -> Truth<'_> {
        self.app.game().truth()
    }

    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.effects.iter().filter_map(|effect| if let Effect::Happened(event) = effect { Some(event) } else { None })
    }

    pub fn wait(&mut self, steps: u32) {
        (0..steps).for_each(|_| self.step(None, Vec::new()));
    }

    pub fn wait_until(&mut self, most_steps: u32, holds: impl Fn(&Self) -> bool) {
        for _ in 0..most_steps {
            if holds(self) {
                return;
            }
            self.wait(1);
        }
        panic!("it did not come about in {most_steps} steps");
    }

    /// One step with these controls in place of a device's.
    pub fn hands(&mut self, controls: Controls) {
        self.step(Some(controls), Vec::new());
    }

    /// One step with a command that no screen sent, to set a scene.
    pub fn send(&mut self, command: impl Into<Command>) {
        let command = command.into();
        if let Err(refusal) = self.game().check(&command) {
            panic!("{command:?} is refused: {refusal:?}");
        }
        self.step(None, vec![command]);
        self.get_up();
    }

    fn step(&mut self, controls: Option<Controls>, mut commands: Vec<Command>) {
        if let Some(scene) = self.game().scene_due().filter(|_| !self.watches_scenes) {
            commands.insert(0, PeopleCommand::Finish(scene.id).into());
        }
        self.app.step_scripted(controls, commands);
        self.effects.extend(self.app.take_effects());
    }

    /// Takes a sandbox to a spot, a later moment and a weather, and lets the notices of the journey pass.
    pub fn stage(&mut self, spot: &str, moment: Moment, weather: Weather) {
        self.send(SandboxCommand::FixWeather(Some(weather)));
        if moment > self.game().now() {
            self.send(Command::Rest(moment));
        }
        self.send(SandboxCommand::GoTo(SpotId::of(spot)));
        self.let_notices_pass();
    }

    /// Walks along the bank until the fixture is at hand.
    pub fn go_to(&mut self, fixture: world::Fixture) {
        self.walk(self.game().water().fixture(fixture).x, |game| game.fixture_at_hand() == Some(fixture));
    }

    /// Travels home, if need be, and walks until the plot is at hand.
    pub fn go_to_plot(&mut self, plot: world::Plot) {
        if !self.game().at_home() {
            self.send(Command::Travel(self.game().content().home.id));
        }
        let x = self.game().plot(plot).x;
        self.walk(x, |game| (game.angler().position().x - x).abs() < 0.5);
    }

    pub fn walk_to_patch(&mut self, ground: game::valley::Ground) {
        let patch = self.game().patches().find(|patch| patch.forage.ground == ground).expect("every bank has it");
        let place = patch.place;
        self.walk(place.x, |game| game.patch_at_hand().is_some_and(|patch| patch.place == place));
    }

    pub fn go_to_the_bottles(&mut self) {
        let x = self.game().bottle_crate().expect("every water has a crate").x;
        self.walk(x, |game| (game.angler().position().x - x).abs() < 0.8 && game.is_at_the_bottle_crate());
    }

    /// Walks along the bank until `person` can be talked to.
    pub fn go_to_person(&mut self, person: &str) {
        // They have their own rounds to walk meanwhile.
        let gap = |game: PlayerView| {
            game.people().find(|it| it.person.id.as_str() == person).expect("they live here").x
                - game.angler().position().x
        };
        while gap(self.game()).abs() >= 2.0 {
            self.hands(Controls { across: gap(self.game()).signum(), out: -1.0, ..Controls::default() });
        }
        self.wait(30);
    }

    /// Walks to so many metres along the bank.
    pub fn stand_at(&mut self, x: f32) {
        self.walk(x, |game| (game.angler().position().x - x).abs() < 0.2);
    }

    fn walk(&mut self, toward: f32, arrived: impl Fn(PlayerView) -> bool) {
        while !arrived(self.game()) {
            let across = (toward - self.game().angler().position().x).signum();
            self.hands(Controls { across, out: -1.0, ..Controls::default() });
        }
        self.wait(30);
    }

    pub fn let_notices_pass(&mut self) {
        while self.app.notices().next().is_some() {
            self.wait(1);
        }
    }

    pub fn tap(&mut self, button: Button) {
        self.give(Input::Down(button));
        self.give(Input::Up(button));
        self.wait(3);
    }

    /// Hands an input to the app as the client would.
    pub fn give(&mut self, input: Input) {
        self.presses += usize::from(matches!(input, Input::Down(_) | Input::Wheel(_)));
        match input {
            Input::Down(Button::Pad(_)) | Input::Up(Button::Pad(_)) | Input::Stick(..) => {
                (self.wire)(self.pad, input).into_iter().for_each(|(pad, input)| self.app.pad_input(pad, input));
            }
            _ => self.app.input(input),
        }
    }

    /// Holds the buttons and sticks of the keyboard or the pad that make `controls`, and takes no step.
    pub fn hold(&mut self, controls: Controls) {
        let Controls { across, out, reel_a, reel_b, lock, footwork, .. } = controls;
        let mut held = vec![(Action::ReelA, reel_a), (Action::ReelB, reel_b), (Action::Lock, lock)];
        if self.device == Device::Pad {
            for (axis, push) in [(Axis::LeftX, across), (Axis::LeftY, out), (Axis::RightY, footwork.into())] {
                self.give(Input::Stick(axis, push));
            }
        } else {
            held.extend([(Action::Left, across < 0.0), (Action::Right, across > 0.0)]);
            held.extend([(Action::Down, out < 0.0), (Action::Up, out > 0.0)]);
            held.extend([(Action::StepBack, footwork < 0), (Action::StepForward, footwork > 0)]);
        }
        for (action, down) in held {
            let button = action.button_on(self.device).expect("keys and pads can fish");
            self.give(if down { Input::Down(button) } else { Input::Up(button) });
        }
    }

    /// The device's button for `action`, or failing that a click on the widget that stands for it.
    pub fn press(&mut self, action: Action) {
        self.take_up_the_mouse();
        match (action.button_on(self.device), self.app.targets().iter().find(|target| target.shortcut == Some(action)))
        {
            (Some(button), _) => self.tap(button),
            (None, Some(target)) if self.device == Device::Mouse => self.click(target.area),
            (None, _) => panic!("{:?} has no way to {action:?}", self.device),
        }
    }

    /// Prompts follow the device, and widgets move with them, so a mouse stirs before it looks.
    fn take_up_the_mouse(&mut self) {
        if self.device == Device::Mouse {
            self.app.input(Input::Wheel(0));
            self.wait(1);
        }
    }

    pub fn click(&mut self, area: Rect) {
        self.app.input(Input::Pointer(area.centre().0, area.centre().1));
        self.tap(Button::Mouse(MouseButton::Left));
    }

    pub fn write(&mut self, text: &str) {
        text.chars().for_each(|letter| self.app.input(Input::Typed(letter)));
        self.wait(1);
    }

    /// Uses the widget that carries the message `id`.
    pub fn choose(&mut self, id: &str) {
        self.choose_label(&self.app.words().get(id));
    }

    pub fn choose_label(&mut self, label: &str) {
        let target = self.point_at(label);
        match (self.device, target.shortcut) {
            (Device::Mouse, _) => self.click(target.area),
            _ if target.tab.is_some() => self.turn_to(label),
            (_, action) => self.press(action.unwrap_or(Action::Confirm)),
        }
    }

    pub fn offers(&self, label: &str) -> bool {
        self.app.targets().iter().any(|target| target.label == label)
    }

    /// Brings the focus to a widget: by the pointer, or by pressing toward it.
    pub fn point_at(&mut self, label: &str) -> Target {
        self.take_up_the_mouse();
        let labels = || self.app.targets().iter().map(|target| &target.label).collect::<Vec<_>>();
        let target = self
            .app
            .targets()
            .iter()
            .filter(|target| target.label == label)
            .min_by_key(|target| target.shortcut.is_some());
        let target = target.unwrap_or_else(|| panic!("\"{label}\" is not among {:?}", labels())).clone();
        if self.device == Device::Mouse {
            self.app.input(Input::Pointer(target.area.centre().0, target.area.centre().1));
            self.wait(1);
        } else if target.shortcut.is_none() {
            self.walk_to(&target);
        }
        target
    }

    /// Tries the most direct way first, and another if the focus comes back to where it has been.
    fn walk_to(&mut self, target: &Target) {
        let mut visited = Vec::new();
        while let Some(focus) = self.app.focus().filter(|&focus| focus != target.area) {
            assert!(visited.len() < LONGEST_WALK, "the focus cannot reach \"{}\"", target.label);
            let (from, to) = (focus.centre(), target.area.centre());
            let (vertical, sideways) = (
                if to.1 < from.1 { Action::Up } else { Action::Down },
                if to.0 < from.0 { Action::Left } else { Action::Right },
            );
            let level = target.area.y < focus.bottom() && focus.y < target.area.bottom();
            let ways = if level {
                [sideways, vertical, Action::Up, Action::Down]
            } else {
                [vertical, sideways, Action::Left, Action::Right]
            };
            let tries = visited.iter().filter(|&&seen| seen == focus).count();
            visited.push(focus);
            self.press(ways[tries % ways.len()]);
        }
    }

    /// Switches language as a player would, until it is `language`.
    pub fn speak(&mut self, language: Language) {
        while self.app.words().language() != language {
            // A mouse with no language button in sight has the key.
            let device = if self.device == Device::Mouse { Device::Keyboard } else { self.device };
            self.tap(Action::Language.button_on(device).expect("keys and pads can switch language"));
        }
    }
}
