// What is inside the two packages that come compiled, and that bring no licence text.
//
// No tool can see into them, so this table follows Pyodide's Makefiles, CPython's
// Doc/license.rst, and the licence files of Emscripten, musl, wasi-libc and LLVM. Read those again for
// a new version. The build refuses one that is not listed here.

/**
 * Name, version, licence, source on GitHub, and then the copyright notices.
 *
 * @typedef {[string, string, string, string, ...string[]]} Row
 */

const LLVM = "Apache-2.0 WITH LLVM-exception";
const CPYTHON = "python/cpython/tree/v3.14.2";
const EMSCRIPTEN = "emscripten-core/emscripten/tree/5.0.3";

/** @type {(source: string) => Row} */
const musl = (source) => [
  "musl",
  "",
  "MIT AND BSD-2-Clause AND BSD-3-Clause AND SunPro",
  source,
  "Copyright 2005-2020 Rich Felker, et al.",
  "Regular expressions: Copyright 2001-2008 Ville Laurikari (BSD-2-Clause)",
  "Mathematics: Copyright 1993, 2004 Sun Microsystems; 2003-2011 David Schultz; 2003-2009 Steven G. Kargl;",
  "  2003-2009 Bruce D. Evans; 2008 Stephen L. Moshier; 2017-2018 Arm Limited",
  "DES: Copyright 1994 David Burren (BSD-3-Clause)",
  "Smoothsort: Copyright 2011 Lynn Ochs (MIT)",
];

/** @type {Row[]} */
// biome-ignore format: a table
const PYODIDE = [
  ["Pyodide", "314.0.8", "MPL-2.0", "pyodide/pyodide/tree/314.0.8", "By the Pyodide contributors and Mozilla."],
  ["hiwire", "6a1e672", "MPL-2.0", "pyodide/hiwire/tree/6a1e67280a15d929ebeceee54a6358c9c8d5f697"],
  ["stackframe and error-stack-parser", "", "MIT", "pyodide/pyodide/tree/314.0.8/src/js/vendor",
    "Copyright 2017 Eric Wendelin and other contributors"],
  ["CPython", "3.14.2", "Python-2.0.1", CPYTHON,
    "Copyright (c) 2001 Python Software Foundation; All Rights Reserved",
    "Pyodide adapts it to the browser, by the patches in cpython/patches of Pyodide's source.",
    "Modules that are written in Python keep their own notices, in python_stdlib.zip."],
  ["Code of others in CPython", "3.14.2",
    "MIT AND BSD-2-Clause AND BSD-3-Clause AND MIT-CMU AND Apache-2.0 AND dtoa AND Unicode-3.0",
    "python/cpython/blob/v3.14.2/Doc/license.rst",
    "SipHash: Copyright 2013 Marek Majkowski (MIT)",
    "mimalloc: Copyright 2018-2023 Microsoft Corporation, Daan Leijen (MIT)",
    "HACL*: Copyright 2016-2022 INRIA, CMU and Microsoft Corporation; 2022-2023 HACL* Contributors (MIT)",
    "asyncio: Copyright 2015-2021 MagicStack Inc. (MIT)",
    "tomllib: Copyright 2021 Taneli Hukkinen (MIT)",
    "tarfile: Copyright 2002 Lars Gustaebel (MIT)",
    "qsbr.c: Copyright 2019, 2020 Jeffrey Roberson (BSD-2-Clause)",
    "Mersenne Twister: Copyright 1997-2002 Makoto Matsumoto and Takuji Nishimura (BSD-3-Clause)",
    "Sockets: Copyright 1995-1998 WIDE Project (BSD-3-Clause)",
    "cfuhash: Copyright 2005 Don Owens (BSD-3-Clause)",
    "pyzstd: Copyright 2020-present Ma Lin and contributors (BSD-3-Clause)",
    "re, xml.etree, xmlrpc: Copyright 1997-2002 Secret Labs AB; 1999-2009 Fredrik Lundh (like MIT-CMU)",
    "http.cookies: Copyright 2000 Timothy O'Malley (like MIT-CMU)",
    "logging: Copyright 2001-2023 Vinay Sajip (like MIT-CMU)",
    "uu: Copyright 1994 Lance Ellinghouse (like MIT-CMU)",
    "profile, pstats: Copyright Disney Enterprises, Inc. (Apache-2.0)"],
  ["Expat", "2.7.3", "MIT", `${CPYTHON}/Modules/expat`,
    "Copyright 1998-2000 Thai Open Source Software Center Ltd and Clark Cooper",
    "Copyright 2001-2025 Expat maintainers"],
  ["libmpdec", "2.5.1", "BSD-2-Clause", `${CPYTHON}/Modules/_decimal/libmpdec`, "Copyright 2008-2020 Stefan Krah"],
  ["libffi", "f08493d", "MIT", "libffi/libffi", "Copyright 1996-2022 Anthony Green, Red Hat, Inc and others"],
  ["zlib", "1.3.1", "Zlib", "madler/zlib", "Copyright 1995-2024 Jean-loup Gailly and Mark Adler"],
  ["bzip2", "1.0.6", "bzip2-1.0.6", "emscripten-ports/bzip2"],
  ["liblzma", "5.2.2", "public domain", "tukaani-project/xz"],
  ["Zstandard", "1.5.7", "BSD-3-Clause", "facebook/zstd", "Copyright Meta Platforms, Inc. and affiliates"],
  ["SQLite", "3.39.0", "blessing", "sqlite/sqlite"],
  ["Emscripten", "5.0.3", "MIT AND CC0-1.0", EMSCRIPTEN,
    "Copyright 2010-2014 Emscripten authors",
    "Paths: Copyright Joyent, Inc. and other Node contributors (MIT)",
    "MiniLZ4: Copyright 2012 Pierre Curto (MIT)",
    "dlmalloc: by Doug Lea (CC0-1.0)"],
  musl(`${EMSCRIPTEN}/system/lib/libc/musl`),
  ["LLVM's libc++, libc++abi, libunwind and compiler-rt", "", LLVM, `${EMSCRIPTEN}/system/lib`],
];

/** @type {Row[]} */
// biome-ignore format: a table
const CLANG = [
  ["@yowasp/clang", "22.0.0-git20695-13", "ISC AND Apache-2.0", "YoWASP/clang",
    "Its manifest names the first licence, and its README the second."],
  ["LLVM, Clang, LLD, libc++, libc++abi and compiler-rt", "22.0.0git", `${LLVM} AND NCSA`, "llvm/llvm-project",
    "Code from before 2019: Copyright 2003-2019 University of Illinois at Urbana-Champaign (NCSA)"],
  ["Code of others in LLVM", "22.0.0git",
    "Spencer-94 AND BSD-2-Clause AND BSD-3-Clause AND CC0-1.0 AND Unicode-DFS-2016",
    "llvm/llvm-project/tree/main/llvm/lib/Support",
    "Regular expressions: Copyright 1992-1994 Henry Spencer (Spencer-94),",
    "  and the Regents of the University of California (BSD-3-Clause)",
    "xxHash: Copyright 2012-2023 Yann Collet (BSD-2-Clause)",
    "BLAKE3: by the BLAKE3 team (CC0-1.0)",
    "Conversions and tables: Copyright Unicode, Inc. (Unicode-DFS-2016)"],
  ["wasi-libc", "", `${LLVM} AND BSD-2-Clause AND BSD-3-Clause AND CC0-1.0`, "WebAssembly/wasi-libc",
    "cloudlibc: Copyright 2015-2017 Nuxi and contributors (BSD-2-Clause)",
    "fts: Copyright 1989, 1993 The Regents of the University of California (BSD-3-Clause)",
    "dlmalloc: by Doug Lea (CC0-1.0)"],
  musl("WebAssembly/wasi-libc/tree/main/libc-top-half/musl"),
  ["jco's bindings and WASI adapter", "1.15.1", LLVM, "bytecodealliance/jco"],
];

/** @type {Record<string, { rows: Row[], bundled: string[] }>} `bundled` are npm packages, with texts. */
export const PREBUILT = {
  "pyodide@314.0.8": { rows: PYODIDE, bundled: [] },
  "@yowasp/clang@22.0.0-git20695-13": { rows: CLANG, bundled: ["@yowasp/runtime", "nanotar"] },
};
