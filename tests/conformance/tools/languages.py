"""Builds exported programs, and gives the command that runs each. See scripts/conformance.sh."""

import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

Command = list[str | Path]
Builder = Callable[[Path, dict[str, str]], dict[str, Command]]

CARGO_TOML = """[package]
name = "programs"
edition = "2024"

[workspace]

[dependencies]
futures-lite = "2"
lapin = { version = "=4.13.1", default-features = false, features = ["tokio"] }
rand = "0.10"
tokio = { version = "1", features = ["full"] }

[lints.rust]
warnings = "deny"

[profile.dev]
debug = false
"""

CSPROJ = """<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net8.0</TargetFramework>
    <RollForward>Major</RollForward>
    <ImplicitUsings>enable</ImplicitUsings>
    <Nullable>enable</Nullable>
    <TreatWarningsAsErrors>true</TreatWarningsAsErrors>
    <UseAppHost>false</UseAppHost>
    <EnableDefaultCompileItems>false</EnableDefaultCompileItems>
  </PropertyGroup>
  <ItemGroup>
    <Compile Include="$(Program).cs" />
    <Reference Include="$(RABBITMQ_CLIENT_DLL)" />
    <!-- It has the two libraries that the client needs. -->
    <FrameworkReference Include="Microsoft.AspNetCore.App" />
  </ItemGroup>
</Project>
"""


def write(folder: Path, programs: dict[str, str], extension: str) -> dict[str, Path]:
    folder.mkdir(parents=True, exist_ok=True)
    files = {name: folder / f"{name}.{extension}" for name in programs}
    for name, file in files.items():
        file.write_bytes(programs[name].encode())
    return files


def python(folder: Path, programs: dict[str, str]) -> dict[str, Command]:
    python = [sys.executable, "-W", "ignore:BlockingConnection is deprecated"]
    return {name: [*python, file] for name, file in write(folder, programs, "py").items()}


def javascript(folder: Path, programs: dict[str, str]) -> dict[str, Command]:
    return {name: ["node", file] for name, file in write(folder, programs, "cjs").items()}


def java(folder: Path, programs: dict[str, str]) -> dict[str, Command]:
    jars = os.environ["AMQP_CLIENT_JARS"]
    for name, file in write(folder, programs, "java").items():
        subprocess.run(["javac", "--release", "11", "-Werror", "-cp", jars, "-d", folder / name, file],
                       check=True)
    return {name: ["java", "-cp", f"{jars}:{folder / name}", "Main"] for name in programs}


def rust(folder: Path, programs: dict[str, str]) -> dict[str, Command]:
    write(folder / "src/bin", programs, "rs")
    (folder / "Cargo.toml").write_text(CARGO_TOML)
    chosen = [f"--bin={name}" for name in programs]
    subprocess.run(["cargo", "build", "--quiet", "--target-dir=target", *chosen], cwd=folder, check=True)
    return {name: [folder / "target/debug" / name] for name in programs}


def csharp(folder: Path, programs: dict[str, str]) -> dict[str, Command]:
    write(folder, programs, "cs")
    (folder / "program.csproj").write_text(CSPROJ)
    # The project has no packages to fetch.
    (folder / "nuget.config").write_text(
        "<configuration><packageSources><clear /></packageSources></configuration>")
    for name in programs:
        built = subprocess.run(
            ["dotnet", "build", "-nodeReuse:false", f"-p:Program={name}", "-o", f"out/{name}"],
            cwd=folder, check=False, capture_output=True, text=True)
        if built.returncode:
            sys.exit(built.stdout)
    subprocess.run(["dotnet", "build-server", "shutdown"], check=True, capture_output=True)
    return {name: ["dotnet", folder / "out" / name / "program.dll"] for name in programs}


BUILDERS: dict[str, Builder] = {it.__name__: it for it in (python, javascript, java, rust, csharp)}
