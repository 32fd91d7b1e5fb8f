//! The game: one round on screen, and everything round it. Each part owns its state, messages,
//! update and view; this file only routes between them.

mod clock;
mod controls;
mod daily;
mod loader;
mod menu;
mod round;
mod saves;
mod settings;
mod speech;
mod switcher;
mod unfinished;

pub use round::Message as RoundMessage;

use crate::format::envelope::encode;
use crate::model::unicode::Unicode;
use crate::play::Selection;
use crate::records::Storage;
use crate::say;
use crate::ui::{
    Asset, Effect, Event, Frame, Handover, Job, Leaf, Node, Notice, Now, Program, Turn, sheet,
};
use clock::Clock;
use loader::Loader;
use round::Round;
use saves::Saves;
use switcher::Switcher;
use unfinished::Unfinished;

#[derive(Debug)]
pub enum Message {
    Event(Event),
    Round(round::Message),
    Switch(switcher::Message),
    Setting(settings::Message),
    Unfinished(unfinished::Message),
    Show(Screen),
    CopyResult,
    /// Try a failed load again.
    Retry,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screen {
    Board,
    Menu,
    Help,
    Studio(Job),
    Album(Leaf),
}

pub struct App {
    round: Round,
    switcher: Switcher,
    saves: Saves,
    unfinished: Unfinished,
    loader: Loader<Message>,
    clock: Clock,
    status: Notice,
    screen: Screen,
    /// The sheet is in the page only while it is being printed.
    printing: bool,
}

impl From<Event> for Message {
    fn from(event: Event) -> Self {
        Self::Event(event)
    }
}

impl Message {
    /// The fragment of the page's address.
    pub fn link(fragment: String) -> Self {
        Self::Switch(switcher::Message::Link(fragment))
    }
}

impl Program for App {
    type Message = Message;
    const OWNER: &str = "game";

    fn action(name: &str, value: &str) -> Option<Message> {
        controls::action(name, value)
    }

    fn field(id: &str, value: &str) -> Option<Message> {
        match id {
            "theme" => Some(Message::Switch(switcher::Message::Theme(value.into()))),
            _ => settings::Message::of_field(id, value).map(Message::Setting),
        }
    }

    fn update(&mut self, message: Message, now: Now) -> Frame {
        let mut turn = Turn::at(now);
        let is_slight = matches!(message, Message::Round(_) | Message::Event(Event::Wake));
        let is_new_day = now.day != self.clock.today();
        let passed = self.clock.advance(now);
        if self.is_timing() {
            self.round.pass_time(passed);
        }
        self.handle(message, &mut turn);

        let news = self.saves.news();
        let redraw = !is_slight || is_new_day || !turn.said.is_empty() || !news.is_empty();
        if !turn.said.is_empty() {
            self.status.set(turn.said.join(" "));
        }
        news.iter().for_each(|sentence| self.status.add(sentence));
        Frame {
            page: redraw.then(|| self.page()),
            live: Some(round::view::live(&self.round, self.saves.settings())),
            marks: round::view::marks(&self.round),
            effects: turn.effects,
            wake_in: self.wake_in(),
        }
    }
}

impl App {
    pub fn new(
        unicode: &'static dyn Unicode,
        storage: Box<dyn Storage>,
        seed: u64,
        now: Now,
    ) -> Self {
        let mut saves = Saves::open(storage);
        let mut switcher = Switcher::new(unicode, seed);
        let round = Round::new(switcher.first_game(&mut saves, now.day), unicode);
        let mut status = Notice::default();
        status.set(speech::greeting(&round.game));
        Self {
            round,
            switcher,
            saves,
            unfinished: Unfinished::default(),
            loader: Loader::default(),
            clock: Clock::new(now),
            status,
            screen: Screen::Board,
            printing: false,
        }
    }

    /// For events whose default must be prevented at once or never.
    pub fn selection(&self) -> &Selection {
        &self.round.selection
    }

    fn handle(&mut self, message: Message, turn: &mut Turn) {
        if let Some(asset) = self.needs(&message).filter(|&it| !self.loader.has(it)) {
            self.show(Screen::Board, turn);
            return self.loader.wait_for(asset, message, turn);
        }
        match message {
            Message::Event(event) => self.on_event(event, turn),
            Message::Round(round::Message::Escape) if self.screen != Screen::Board => {}
            Message::Round(message) => self.play(message, turn),
            Message::Switch(message) => self.switch(message, turn),
            Message::Setting(message) => self.saves.change_settings(|it| message.apply(it)),
            Message::Unfinished(message) => self.unfinished.update(message, &mut self.saves),
            Message::Show(screen) => {
                self.loader.forget_wish();
                self.save(turn);
                self.show(screen, turn);
            }
            Message::CopyResult => {
                let result =
                    daily::result_text(&self.round.game, self.saves.results(), turn.now.day);
                turn.effects.extend(result.map(Effect::Copy));
            }
            Message::Retry => self.loader.retry(turn),
        }
    }

    fn needs(&self, message: &Message) -> Option<Asset> {
        match message {
            Message::Show(Screen::Studio(_) | Screen::Album(_)) => Some(Asset::Studio),
            Message::Switch(it)
                if self
                    .switcher
                    .needs_themes(it, &self.saves, self.clock.today()) =>
            {
                Some(Asset::Themes)
            }
            _ => None,
        }
    }

    fn on_event(&mut self, event: Event, turn: &mut Turn) {
        match event {
            Event::Wake => self.loader.fetch_ahead(turn),
            Event::Visible(visible) => {
                self.round.selection.abandon_presses();
                self.saves.set_attended(visible);
                self.save(turn);
            }
            Event::Printing(printing) => self.printing = printing,
            Event::DialogClosed => {
                self.screen = Screen::Board;
                // A backup may have been restored.
                self.follow_storage(turn);
            }
            Event::StorageChanged => self.follow_storage(turn),
            Event::Copied(Ok(())) => turn.say(say::Copied.text()),
            Event::Copied(Err(text)) => turn.say(say::CopyYourself { text: &text }.text()),
            Event::Loaded(asset, text) => {
                let is_whole = text
                    .is_some_and(|text| asset != Asset::Themes || self.switcher.take_themes(&text));
                if let Some(wish) = self.loader.arrive(asset, is_whole, turn) {
                    self.status.set(speech::greeting(&self.round.game));
                    self.handle(wish, turn);
                }
            }
            Event::NoUpdate => self.switch(switcher::Message::NoUpdate, turn),
            Event::Handed(Handover::Play(fragment)) => {
                self.switch(switcher::Message::Made(fragment), turn)
            }
            Event::Handed(_) | Event::File(_) => {}
        }
    }

    fn play(&mut self, message: round::Message, turn: &mut Turn) {
        if !message.can_make_progress() {
            return self.round.update(message, turn);
        }
        // Another tab's news may not have arrived yet, and a move must not be made on a stale game.
        let mut news = Turn::at(turn.now);
        self.follow_storage(&mut news);
        let before = self.round.game.progress.clone();
        self.round.update(message, turn);
        if turn.said.is_empty() {
            turn.said = news.said;
        }
        let game = &self.round.game;
        if game.progress != before {
            self.saves.keep(game);
            self.switcher.note_progress(game);
            if game.progress.is_won() {
                turn.said
                    .extend(speech::gain(game, self.saves.results(), turn.now.day));
            }
        }
    }

    fn switch(&mut self, message: switcher::Message, turn: &mut Turn) {
        self.loader.forget_wish();
        if !matches!(message, switcher::Message::Theme(_)) {
            self.show(Screen::Board, turn);
        }
        self.save(&mut Turn::at(turn.now));
        if let Some(game) = self
            .switcher
            .update(message, &self.round.game, &mut self.saves, turn)
        {
            self.round.replace(game);
            self.save(&mut Turn::at(turn.now));
            if turn.said.is_empty() {
                turn.say(speech::greeting(&self.round.game));
            }
        }
    }

    fn show(&mut self, screen: Screen, turn: &mut Turn) {
        if screen == self.screen {
            return;
        }
        self.screen = screen;
        self.unfinished = Unfinished::default();
        turn.run(match screen {
            Screen::Board => Effect::Dialog(None),
            Screen::Menu => Effect::Dialog(Some("#menu")),
            Screen::Help => Effect::Dialog(Some("#help")),
            Screen::Studio(job) => {
                Effect::Hand(Handover::Open(job, encode(self.round.game.puzzle())))
            }
            Screen::Album(leaf) => Effect::Hand(Handover::Show(leaf, self.saves.snapshot())),
        });
    }

    /// Takes in what other tabs have done with this board.
    fn follow_storage(&mut self, turn: &mut Turn) {
        let before = self.round.game.progress.clone();
        self.saves.catch_up(&mut self.round.game);
        if !before.is_level_with(&self.round.game.progress) {
            self.round.after_news(turn);
        }
    }

    fn save(&mut self, turn: &mut Turn) {
        self.follow_storage(turn);
        self.saves.keep(&self.round.game);
    }

    fn is_timing(&self) -> bool {
        self.saves.is_attended()
            && self.screen == Screen::Board
            && !self.round.game.progress.is_won()
    }

    fn wake_in(&self) -> Option<u32> {
        let ticks = self.is_timing() && !self.saves.settings().hide_clock;
        let tick = ticks.then_some(1000 - self.round.game.progress.millis % 1000);
        self.loader.wake_in().or(tick)
    }

    fn page(&self) -> Node {
        let (game, settings, today) = (&self.round.game, self.saves.settings(), self.clock.today());
        let prints_itself = self.printing && self.screen != Screen::Studio(Job::Print);
        let page = Node::new("body")
            .part(round::view::page(&self.round, settings))
            .list_in("#status", self.status.view("#span"))
            .list_in("#offers", self.offers())
            .list_in(
                "#own-sheet",
                prints_itself.then(|| sheet::sheet(game.puzzle(), false)),
            );
        match self.screen {
            Screen::Menu => {
                page.part(
                    menu::view(&self.saves, self.switcher.themes(), today)
                        .part(self.unfinished.view(self.saves.shelf(), game, today)),
                )
            }
            Screen::Help => page.checked_in("#read-buttons", settings.reading_buttons),
            Screen::Board | Screen::Studio(_) | Screen::Album(_) => page,
        }
    }

    /// The buttons beside the status.
    fn offers(&self) -> Vec<Node> {
        let offer = |action, name: String| Node::new("#offer").action(action, "").text(&name);
        let (game, today) = (&self.round.game, self.clock.today());
        let mut offers = Vec::new();
        if self.loader.has_failed() {
            offers.push(offer("retry", say::TryAgain.text()));
        } else if self.switcher.can_undo() {
            offers.push(offer("undo", say::Undo.text()));
        }
        if daily::is_past(game, today) {
            offers.push(offer("daily", say::TodaysPuzzle.text()));
        }
        if game.progress.is_won() {
            let next = match daily::date_of(game) {
                Some(_) => offer("result", say::CopyResult.text()),
                None => offer("new", say::NextBoard.text()),
            };
            offers.push(next.attribute("class", "primary").key(1));
        }
        offers
    }
}
