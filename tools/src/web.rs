//! `cargo xtask web`: the game as a static folder, and a server to try it from.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow};
use i18n::{Language, Localizer};
use serde_json::{Value, json};
use tiny_http::{Header, Response, Server};

use crate::programs::{self, checkout};

/// Names the cargo of a toolchain that has the target, where the usual one cannot get it.
const CARGO_VARIABLE: &str = "TIGHTLINE_WASM_CARGO";
const TARGET: &str = "wasm32-unknown-unknown";
/// What the page says while the game cannot: the messages `page-<name>`.
const PAGE_MESSAGES: [&str; 7] = ["loading", "failed", "moved", "crashed", "here", "again", "turn"];

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, value_name = "DIR", default_value = "target/dist/web")]
    out: PathBuf,
    /// Then serve it on this machine only, at this port
    #[arg(long, value_name = "PORT", num_args = 0..=1, default_missing_value = "8080")]
    serve: Option<u16>,
    /// Build in less time a game that is larger and slower, as the tests do
    #[arg(long)]
    quick: bool,
}

/// Each file's name and contents.
pub(crate) type Site = BTreeMap<String, Vec<u8>>;

pub fn run(options: &Options) -> Result<()> {
    let site = build(options.quick)?;
    write(&site, &options.out)?;
    println!("{}", options.out.display());
    options.serve.map_or(Ok(()), |port| serve(&site, port))
}

pub(crate) fn write(site: &Site, folder: &Path) -> Result<()> {
    let write = |(name, bytes)| fs::create_dir_all(folder).and_then(|()| fs::write(folder.join(name), bytes));
    site.iter().try_for_each(write).with_context(|| folder.display().to_string())
}

pub(crate) fn build(quick: bool) -> Result<Site> {
    let mut site = Site::new();
    let bound = tempfile::tempdir()?;
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(compile(quick)?).out_name("tightline").web(true)?.typescript(true).remove_name_section(!quick);
    bindgen.omit_default_module_path(true).generate(bound.path())?;
    // The scripts are checked against these types.
    fs::copy(bound.path().join("tightline.d.ts"), checkout().join("web/page/tightline.d.ts"))?;
    for entry in bound.path().read_dir()?.chain(checkout().join("web/page").read_dir()?) {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().display().to_string();
        if !name.ends_with(".ts") {
            site.insert(name, fs::read(&path)?);
        }
    }
    site.insert("icon.png".to_owned(), app::icon(192).to_png()?);
    site.insert("LICENSE.txt".to_owned(), crate::dist::licences()?.into_bytes());

    let facts = json!({ "bytes": site["tightline_bg.wasm"].len(), "words": page_words()? });
    fill_in(&mut site, "index.html", "{ \"bytes\": 0, \"words\": {} }", &facts)?;
    let stamp = site.values().fold(0, |stamp, bytes| base::hash(format!("{stamp} {}", base::hash(bytes))));
    let offline = json!({ "stamp": format!("{stamp:x}"), "files": Vec::from_iter(site.keys()) });
    fill_in(&mut site, "offline.js", "{ stamp: \"\", files: [] }", &offline)?;
    Ok(site)
}

fn compile(quick: bool) -> Result<PathBuf> {
    let cargo = [CARGO_VARIABLE, "CARGO"].into_iter().find_map(std::env::var_os).unwrap_or_else(|| "cargo".into());
    let mut command = Command::new(&cargo);
    // Another toolchain needs its own programs, and a folder of its own so that neither undoes the other's work.
    if let Some(folder) = std::env::var_os(CARGO_VARIABLE).and(Path::new(&cargo).parent()) {
        let usual = std::env::var_os("PATH").unwrap_or_default();
        command.env("PATH", std::env::join_paths([folder.into()].into_iter().chain(std::env::split_paths(&usual)))?);
        command.env("CARGO_TARGET_DIR", checkout().join("target/wasm"));
    }
    command.current_dir(checkout()).args(["build", "--locked", "--package", "tightline-web", "--target", TARGET]);
    command.args(["--profile", if quick { "web-quick" } else { "web" }, "--message-format", "json-render-diagnostics"]);
    let messages = programs::output(&mut command).with_context(|| format!("`rustup target add {TARGET}` may help"))?;
    let module = |line: &str| {
        let message: Value = serde_json::from_str(line).ok()?;
        message["filenames"]
            .as_array()?
            .iter()
            .filter_map(Value::as_str)
            .find(|it| it.ends_with(".wasm"))
            .map(PathBuf::from)
    };
    messages.lines().rev().find_map(module).context("cargo built no module")
}

fn page_words() -> Result<BTreeMap<String, BTreeMap<&'static str, String>>> {
    let of_language = |language: Language| {
        let words = Localizer::new(language, tightline::files().under("locales/"))?;
        Ok((language.key().to_owned(), PAGE_MESSAGES.map(|name| (name, words.of("page", name))).into()))
    };
    Language::ALL.into_iter().map(of_language).collect()
}

/// Puts `value` in the place of the `blank` that a file of the page has for it.
fn fill_in(site: &mut Site, name: &str, blank: &str, value: &Value) -> Result<()> {
    let text = str::from_utf8(&site[name])?;
    let (before, after) = text.split_once(blank).with_context(|| format!("{name} has no {blank}"))?;
    let filled = format!("{before}{}{after}", value.to_string().replace('<', "\\u003c"));
    site.insert(name.to_owned(), filled.into_bytes());
    Ok(())
}

fn serve(site: &Site, port: u16) -> Result<()> {
    let server = Server::http(("127.0.0.1", port)).map_err(|error| anyhow!("port {port}: {error}"))?;
    println!("http://{}/", server.server_addr());
    for request in server.incoming_requests() {
        let name = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
        let name = if name.is_empty() { "index.html" } else { name };
        let response = match site.get(name) {
            Some(bytes) => Response::from_data(bytes.clone()).with_header(content_type(name)),
            None => Response::from_data([]).with_status_code(404),
        };
        // The browser may have gone.
        request.respond(response).ok();
    }
    Ok(())
}

fn content_type(name: &str) -> Header {
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("wasm") => "application/wasm",
        Some("json") => "application/json",
        Some("png") => "image/png",
        _ => "text/plain",
    };
    Header::from_bytes("Content-Type", kind).expect("these are plain ASCII")
}
