//! C#, with .NET or with Mono. Both compilers are called directly: a project takes seconds.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use super::build_dir::{BuildDir, EXECUTABLE, Launch, NotBuilt, harness, required};
use crate::cli::runner::process::CommandLine;

const FLAGS: &str = "-optimize+ -unsafe -warn:0 -codepage:65001 -define:ONLINE_JUDGE;BOJ";
const HARNESS: &str = "harness.exe";
/// Threads get a stack of the main one's size, and that counts as memory.
const STACK: u64 = 64 << 20;
/// A reset loads the assembly again, and neither runtime frees the old one.
const MOST_RESETS: usize = 2_000;

/// What a project of .NET 6 or later, like Baekjoon's, uses without being told.
const IMPLIED_USINGS: [&str; 6] = [
    "System",
    "System.Collections.Generic",
    "System.IO",
    "System.Linq",
    "System.Threading",
    "System.Threading.Tasks",
];
/// The errors for a name that such a using would have brought in.
const UNKNOWN_NAME: [&str; 3] = ["CS0246", "CS0103", "CS1061"];
/// Matches the commonest of what C# gained after version 7, the last that Mono's compiler knows.
const RECENT_SYNTAX: &str = concat!(
    r"\bnew\s*\(\s*\)\s*[;,{)]|=\s*new\s*\(|\bswitch\s*\{|\bnamespace\s+[^\s{]+;|\[\^|\w\.\.[\w\]^]|",
    r"\busing\s+[\w.]+\s+\w+\s*=|\bis\s+not\b|\)!|\bstring\?|\?\?=|\brecord\s|(=|return)\s*\[|",
    r"\bPriorityQueue<|\bArray\.Fill\b"
);

pub fn dotnet(dir: &BuildDir, dotnet: &Path) -> Result<Launch, NotBuilt> {
    let host = CommandLine::new(dotnet)
        .env("DOTNET_CLI_TELEMETRY_OPTOUT", "1")
        .env("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1")
        .env("DOTNET_EnableDiagnostics", "0")
        // It would map a file far over the limit on their size.
        .env("DOTNET_EnableWriteXorExecute", "0");
    let (sdk_version, sdk) = newest(&dir.run(&host.clone().arg("--list-sdks"))?, "")?;
    let runtimes = dir.run(&host.clone().arg("--list-runtimes"))?;
    let (version, runtime) = newest(&runtimes, "Microsoft.NETCore.App ")?;

    let mut references = String::new();
    for entry in fs::read_dir(runtime)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_library = name.starts_with("System.") || name == "Microsoft.CSharp.dll";
        if is_library && name.ends_with(".dll") && !name.contains(".Native") {
            let _ = writeln!(references, "-r:\"{}\"", entry.path().display());
        }
    }
    dir.write(("references.rsp", &references))?;
    let implies_usings =
        sdk_version.split('.').next().and_then(|major| major.parse().ok()) >= Some(6);
    let usings = IMPLIED_USINGS.map(|name| format!("global using {name};\n")).concat();
    dir.write(("Usings.cs", if implies_usings { &usings } else { "" }))?;
    let framework = format!(r#"{{"name": "Microsoft.NETCore.App", "version": "{version}"}}"#);
    let configuration = format!(r#"{{"runtimeOptions": {{"framework": {framework}}}}}"#);
    for name in ["solution.runtimeconfig.json", "harness.runtimeconfig.json"] {
        dir.write((name, &configuration))?;
    }

    let compiler = host.clone().arg(sdk.join("Roslyn/bincore/csc.dll")).flags(FLAGS);
    let compiler = compiler.flags("-nologo -utf8output -debug:embedded @references.rsp Usings.cs");
    compile(dir, &compiler)?;
    Ok(launch(dir, host.env("DOTNET_GCHeapHardLimit", "0x40000000")))
}

pub fn mono(dir: &BuildDir, mcs: &Path) -> Result<Launch, NotBuilt> {
    let in_utf8 = |tool: &Path| CommandLine::new(tool).env("LC_ALL", "C.UTF-8");
    let mono = in_utf8(&required(&["mono"], "Mono (mono-runtime)")?);
    let compiler = in_utf8(mcs).flags(FLAGS).flags("-debug -r:System.Numerics");
    let lacks_name = |message: &str| UNKNOWN_NAME.iter().any(|code| message.contains(code));
    let built = match compile(dir, &compiler) {
        Err(why) if why.complaint().is_some_and(lacks_name) => {
            let usings = IMPLIED_USINGS.map(|name| format!("using {name}; ")).concat();
            dir.write_source(&format!("{usings}\n#line 1\n{}", dir.source.text))?;
            compile(dir, &compiler)
        }
        other => other,
    };
    let has_top_level_statements = !dir.is_function() && !dir.source.has(r"\bMain\s*\(");
    let is_recent = has_top_level_statements || dir.source.has(RECENT_SYNTAX);
    built.map_err(|why| why.unless_lacking(mcs, ".NET SDK", |_| is_recent))?;
    // Without its own report, a crash of the runtime starts a debugger.
    Ok(launch(dir, mono.arg("--debug").env("MONO_DEBUG", "no-gdb-backtrace")))
}

/// The version and the folder in the last line that reads `{kind}VERSION [PARENT]`.
fn newest(listing: &str, kind: &str) -> Result<(String, PathBuf), NotBuilt> {
    let newest = listing.lines().rev().find_map(|line| {
        let (version, parent) = line.strip_prefix(kind)?.strip_suffix(']')?.split_once(" [")?;
        Some((version.into(), Path::new(parent).join(version)))
    });
    newest.ok_or_else(|| NotBuilt::rejected(listing))
}

fn compile(dir: &BuildDir, compiler: &CommandLine) -> Result<(), NotBuilt> {
    let solution = compiler.clone().arg(format!("-out:{EXECUTABLE}")).arg(&dir.file);
    if !dir.is_function() {
        return dir.run(&solution).map(drop);
    }
    // A library cannot have test calls at its top level, and a program must have a `Main`.
    dir.run_any([solution.clone().arg("-target:library"), solution])?;
    let harness = harness!("OutplayHarness.cs");
    dir.write(harness)?;
    dir.run(&compiler.clone().arg(format!("-out:{HARNESS}")).arg(harness.0)).map(drop)
}

fn launch(dir: &BuildDir, runtime: CommandLine) -> Launch {
    let runtime = if dir.is_function() { runtime.arg(dir.folder.join(HARNESS)) } else { runtime };
    let line = runtime.arg(dir.folder.join(EXECUTABLE)).stack(STACK);
    Launch { most_resets: MOST_RESETS, ..Launch::new(line, &dir.file) }
}
