//! Wayland without X11. The compositor places the window, so only its size is remembered.

use std::env::var_os;
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};

use macroquad::miniquad::conf::{Conf, LinuxBackend};
use rustix::process::{PidfdFlags, PidfdGetfdFlags, getpid, pidfd_getfd, pidfd_open};
use rustix::time::{Itimerspec, TimerfdTimerFlags, Timespec, timerfd_settime};
use ui::{Area, WindowPlace};

use super::{Desktop, Shape};

pub(super) fn is_offered() -> bool {
    let socket = var_os("WAYLAND_DISPLAY").filter(|socket| !socket.is_empty());
    socket.is_some_and(|socket| PathBuf::from(var_os("XDG_RUNTIME_DIR").unwrap_or_default()).join(socket).exists())
}

#[derive(Default)]
pub(super) struct Wayland {
    /// Kept for the next time that the game runs under X11.
    corner: (i32, i32),
    /// What miniquad repeats a held key by.
    repeat_timer: Option<OwnedFd>,
}

impl Desktop for Wayland {
    fn configure(&self, conf: &mut Conf) {
        conf.platform.linux_backend = LinuxBackend::WaylandOnly;
        conf.platform.linux_wm_class = "tightline";
        // A hidden window would wait for its turn for ever, deaf to signals. Wayland does not tear without the wait.
        conf.platform.swap_interval = Some(0);
        // A screen at 200 % refuses a picture of an odd size.
        (conf.window_width, conf.window_height) = (conf.window_width & !1, conf.window_height & !1);
    }

    fn attach(&mut self, place: WindowPlace) {
        self.corner = (place.area.x, place.area.y);
        self.repeat_timer = find_timer();
    }

    /// If a key comes up just as its repeat is due, miniquad stops the timer and then waits for it, for ever. A timer
    /// that is stopped in every frame is never due.
    fn after_events(&mut self) {
        let stopped = Itimerspec { it_interval: Timespec::default(), it_value: Timespec::default() };
        self.repeat_timer.iter().for_each(|timer| _ = timerfd_settime(timer, TimerfdTimerFlags::empty(), &stopped));
    }

    fn shape(&mut self) -> Option<Shape> {
        let ((x, y), (width, height)) = (self.corner, macroquad::miniquad::window::screen_size());
        Some(Shape::Normal(Area { x, y, width: width as i32, height: height as i32 }))
    }
}

/// A handle of our own on the process's timer. As the window opens, miniquad's is the only one.
fn find_timer() -> Option<OwnedFd> {
    let is_timer =
        |file: &std::fs::DirEntry| file.path().read_link().is_ok_and(|to| to == Path::new("anon_inode:[timerfd]"));
    let number =
        std::fs::read_dir("/proc/self/fd").ok()?.flatten().find(is_timer)?.file_name().to_str()?.parse().ok()?;
    pidfd_getfd(pidfd_open(getpid(), PidfdFlags::empty()).ok()?, number, PidfdGetfdFlags::empty()).ok()
}

#[cfg(test)]
mod tests {
    use rustix::time::{TimerfdClockId, TimerfdFlags, timerfd_create, timerfd_gettime};

    use super::*;

    #[test]
    fn the_timer_of_a_held_key_is_found_and_stopped() {
        let timer = timerfd_create(TimerfdClockId::Monotonic, TimerfdFlags::CLOEXEC).unwrap();
        let mut wayland = Wayland::default();
        wayland.attach(WindowPlace::choose(None, &[]));
        let hour = Timespec { tv_sec: 3600, tv_nsec: 0 };
        timerfd_settime(&timer, TimerfdTimerFlags::empty(), &Itimerspec { it_interval: hour, it_value: hour }).unwrap();
        wayland.after_events();
        assert_eq!(timerfd_gettime(&timer).unwrap().it_value, Timespec::default());
    }
}
