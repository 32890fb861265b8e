//! Java and Kotlin, which share a harness.

use std::path::{Path, PathBuf};
use std::{env, thread};

use super::build_dir::{BuildDir, Launch, NotBuilt, harness, required};
use crate::check::source::pattern;
use crate::cli::os;
use crate::cli::runner::process::CommandLine;

const PACKAGE: &str = "JDK (default-jdk)";
/// A compiler lives for seconds, too few for the optimising JIT to pay.
const SHORT_LIVED: &str = "-J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC";
const JAR: &str = "solution.jar";

const IMPORT: &str = r"(?m)^[ \t]*import[ \t][^;\n]*;";
/// What Java 25 imports into a file with no class, as far as a solution has a use for it.
const IMPLIED_IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.function.*; import java.util.regex.*; import java.util.stream.*;";

pub fn java(dir: &BuildDir, javac: &Path) -> Result<Launch, NotBuilt> {
    let compiler = harness_compiler(dir, javac)?.arg(&dir.file);
    match dir.run(&compiler) {
        Err(why) if why.complaint().is_some() && rewrite_java_25(dir)? => {
            dir.write(harness!("IO.java"))?;
            dir.run(&compiler.arg("IO.java"))?
        }
        other => other?,
    };
    Ok(launch(dir, &runtime_of(javac)?, &dir.folder))
}

pub fn kotlin(dir: &BuildDir, kotlinc: &Path) -> Result<Launch, NotBuilt> {
    let javac = required(&["javac"], PACKAGE)?;
    let (harness, java) = (harness_compiler(dir, &javac)?, runtime_of(&javac)?);
    let compiler = in_utf8(kotlinc).env("JAVACMD", &java).flags(SHORT_LIVED);
    let compiler =
        compiler.flags("-J-Djava.io.tmpdir=. -nowarn -include-runtime -d").arg(JAR).arg(&dir.file);
    thread::scope(|scope| {
        let harness = scope.spawn(|| dir.run(&harness));
        dir.run(&compiler).and(harness.join().expect("a build does not panic"))
    })?;
    Ok(launch(dir, &java, &dir.folder.join(JAR)))
}

/// Class names become file names, which Java spells in the locale's encoding.
fn in_utf8(tool: &Path) -> CommandLine {
    CommandLine::new(tool).env("LC_ALL", "C.UTF-8")
}

fn harness_compiler(dir: &BuildDir, javac: &Path) -> Result<CommandLine, NotBuilt> {
    let (name, text) = if dir.is_function() {
        harness!("OutplayHarness.java")
    } else {
        harness!("OutplayWarm.java")
    };
    dir.write(harness!("OutplayHarness.java"))?;
    dir.write((name, text))?;
    Ok(in_utf8(javac)
        .flags(SHORT_LIVED)
        .flags("-encoding UTF-8 -proc:none -nowarn -cp . -d .")
        .arg(name))
}

/// The `java` of the compiler's own JDK. The first on the `PATH` is often an older one.
fn runtime_of(javac: &Path) -> Result<PathBuf, NotBuilt> {
    let name = format!("java{}", env::consts::EXE_SUFFIX);
    let beside = os::real_path(javac)?.with_file_name(name);
    Ok(if os::is_executable(&beside) { beside } else { required(&["java"], PACKAGE)? })
}

/// Whether the source uses what Java 25 allows a small program: `IO`, or a `main` in no class. The
/// copy is then written out as older compilers want it.
fn rewrite_java_25(dir: &BuildDir) -> Result<bool, NotBuilt> {
    let source = dir.source;
    if !pattern(r"\bvoid\s+main\s*\(").is_match(&source.outline()) {
        return Ok(source.has(r"\bIO\s*\."));
    }
    let import = pattern(IMPORT);
    let imports = import.find_iter(&source.text).map(|import| import.as_str());
    let imports: String = imports.filter(|import| !import.contains(" module ")).collect();
    let members = import.replace_all(&source.text, "");
    dir.write_source(&format!("{IMPLIED_IMPORTS}{imports} class UnnamedMain {{ {members}\n}}"))?;
    Ok(true)
}

fn launch(dir: &BuildDir, java: &Path, classes: &Path) -> Launch {
    let mut class_path = dir.folder.clone().into_os_string();
    class_path.extend([if cfg!(windows) { ";" } else { ":" }.as_ref(), classes.as_os_str()]);
    let jvm = in_utf8(java)
        .flags("-XX:-UsePerfData -XX:+UseSerialGC -Xms16m -Xmx1g -Xss16m -Djava.io.tmpdir=.")
        // Its search for reserved frames takes gigabytes when a large stack overflows.
        .flags("-XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0")
        .flags("-Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 -cp")
        .arg(class_path);
    let line = jvm.clone().arg("OutplayHarness").arg(classes);
    if dir.is_function() {
        return Launch::new(line, &dir.file);
    }
    let warm = Some(jvm.arg("OutplayWarm").arg(classes));
    Launch { warm, ..Launch::new(line.arg("program"), &dir.file) }
}
