#include "app/arguments.h"

#include "app/commands.h"
#include "app/console.h"
#include "app/option_table.h"
#include "engine/experiments/atlas.h"
#include "engine/experiments/evolution.h"
#include "engine/experiments/sweep_axis.h"
#include "engine/formats/trajectories/extra_columns.h"
#include "engine/measure/measurements.h"
#include "engine/scene/limits.h"
#include "engine/support/errors.h"

#include <CLI/CLI.hpp>

namespace atomarium {
namespace {

/// The library would read "010" as 8, and refuse "1e6".
CLI::Validator numberLike(const Parameter& wanted) {
    return {[wanted](std::string& text) {
                const auto number = parseNumber(text);
                if (!number || !wanted.valid.contains(*number) ||
                    (wanted.isWhole() && *number != std::floor(*number))) {
                    return fillIn(Console::tr("\"{0}\" is not {1}."), excerpt(text),
                                  expectation(wanted));
                }
                text = wanted.isWhole() ? std::to_string(static_cast<int64_t>(*number))
                                        : exactText(*number);
                return std::string();
            },
            ""};
}

CLI::Validator wholeNumber(int64_t least, int64_t most) {
    return numberLike(
        {.kind = Kind::Integer, .valid = {static_cast<double>(least), static_cast<double>(most)}});
}

void addSceneOptions(CLI::App* command, SceneOptions& options) {
    command
        ->add_option("SCENE", options.source,
                     Console::tr("A scene, a file to import, or example:NAME"))
        ->required()
        ->type_name("");
    command
        ->add_option("--set", options.overrides,
                     Console::tr("Changes a parameter, as in law.dt=0.002; can be repeated"))
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    command->add_option("--seed", options.seed, Console::tr("Replaces the scene's seed"))
        ->type_name("S");
    command
        ->add_option("--law", options.law,
                     Console::tr("For a file with atoms and no law (default lennard-jones)"))
        ->type_name("NAME");
}

/// `usual` says how many steps there are by default.
template <class Steps>
void addStepOptions(CLI::App* command, SceneOptions& options, Steps& steps,
                    const std::string& usual) {
    command
        ->add_option("--steps", steps,
                     fillIn(Console::tr("How many more steps to make (default: {0})"), usual))
        ->type_name("N")
        ->transform(wholeNumber(0, limits::steps));
    command->add_flag(
        "--jitter", options.jitter,
        Console::tr("Shifts the atoms a little, so that each seed gives another run"));
    command
        ->add_option("--threads", options.threads,
                     Console::tr("Threads to use (default: all); the result is the same"))
        ->type_name("T")
        ->transform(wholeNumber(1, limits::threads));
    command
        ->add_option("--device", options.device,
                     Console::tr("What makes the steps: cpu (default), gpu, or a number that the "
                                 "command devices lists"))
        ->type_name("DEVICE");
}

void addFromOption(CLI::App* command, SceneOptions& options) {
    command
        ->add_option("--from", options.from,
                     Console::tr("Takes the scene as it was at a step of its experiment, or at its "
                                 "start or end"))
        ->type_name("STEP");
}

void addExperimentOptions(CLI::App* command, SceneOptions& options) {
    addFromOption(command, options);
    command->add_flag("--replay", options.replays,
                      Console::tr("Goes through the scene's experiment again, with its edits"));
}

CLI::Option* addFormatOption(CLI::App* command, std::string& format) {
    std::vector<std::string> names;
    for (const Format* format : allFormats()) {
        if (format->write) {
            names.push_back(format->name);
        }
    }
    return command
        ->add_option(
            "--format", format,
            fillIn(Console::tr("The output's format, if not by its extension: {0}"), joined(names)))
        ->type_name("NAME");
}

void addColumnsOption(CLI::App* command, std::vector<std::string>& columns) {
    command
        ->add_option("--columns", columns,
                     fillIn(Console::tr("More about each atom, in XYZ or a dump: {0}"),
                            joined(extraColumnNames())))
        ->type_name("A,B")
        ->delimiter(',')
        ->allow_extra_args(false);
}

void addLogOptions(CLI::App* command, int64_t& every, std::vector<std::string>& measure,
                   bool& realUnits) {
    command->add_flag("--real-units", realUnits,
                      Console::tr("Writes the table in the scene's real units, and names them"));
    command->add_option("--every", every, Console::tr("Steps between measurements (default 100)"))
        ->type_name("K")
        ->transform(wholeNumber(1, limits::steps));
    command
        ->add_option("--measure", measure,
                     fillIn(Console::tr("More columns: {0}"), joined(measurementKeys())))
        ->type_name("A,B")
        ->delimiter(',')
        ->allow_extra_args(false);
}

std::string usualSteps() {
    return Console::tr("to the end of the protocol, or else 1000");
}

void addProfileOptions(CLI::App* run, RunOptions& options) {
    CLI::Option* profile =
        run->add_option("--profile", options.profile,
                        Console::tr("Writes the density, temperature and flow in strips, as means "
                                    "over the second half of the run"))
            ->type_name("FILE.csv");
    run->add_option("--along", options.along,
                    Console::tr("The direction in which the strips follow each other (default x)"))
        ->check(CLI::IsMember({"x", "y"}))
        ->type_name("AXIS")
        ->needs(profile);
    run->add_option("--bins", options.bins, Console::tr("The number of strips (default 20)"))
        ->type_name("N")
        ->transform(wholeNumber(1, 100'000))
        ->needs(profile);
}

CLI::App* addRun(CLI::App& app, RunOptions& options) {
    CLI::App* run = app.add_subcommand("run", Console::tr("Simulates a scene without a window"));
    addSceneOptions(run, options.scene);
    addStepOptions(run, options.scene, options.steps, usualSteps());
    addExperimentOptions(run, options.scene);
    run->add_option("--out", options.out, Console::tr("Writes the final scene, in any format"))
        ->type_name("FILE");
    run->add_option("--log", options.log,
                    Console::tr("Writes energies, temperature and pressure; - is standard output"))
        ->type_name("FILE.csv");
    run->add_option("--trajectory", options.trajectory,
                    Console::tr("Writes a frame every K steps: .xyz, .dump or .stream; - is "
                                "standard output"))
        ->type_name("FILE");
    addFormatOption(run, options.format);
    addLogOptions(run, options.every, options.measure, options.realUnits);
    addColumnsOption(run, options.columns);
    addProfileOptions(run, options);
    run->add_option("--checkpoint", options.checkpointSeconds,
                    Console::tr("Seconds between the checkpoints from which the same command goes "
                                "on after a kill (default 30; 0 for none)"))
        ->type_name("S")
        ->transform(numberLike({.valid = notNegative}));
    run->add_option("--engine", options.engine, Console::tr("What makes the steps"))
        ->check(CLI::IsMember(engineNames))
        ->type_name("NAME");
    CLI::Option* launcher =
        run->add_option("--launcher", options.launcher,
                        Console::tr("What starts LAMMPS, such as \"mpirun -np 2\""))
            ->type_name("COMMAND");
    CLI::Option* deck =
        run->add_option("--deck", options.deck,
                        Console::tr("Writes LAMMPS's input into a folder, and runs nothing"))
            ->type_name("FOLDER")
            ->excludes(launcher);
    run->add_flag("--gather", options.gather,
                  Console::tr("Writes the outputs from what LAMMPS has left in the deck's folder"))
        ->needs(deck);
    return run;
}

CLI::App* addRender(CLI::App& app, RenderOptions& options) {
    CLI::App* render =
        app.add_subcommand("render", Console::tr("Draws a scene as a picture or a video"));
    addSceneOptions(render, options.scene);
    addStepOptions(
        render, options.scene, options.steps,
        Console::tr("0 for a picture; for a video, the protocol, the shots or ten seconds"));
    addExperimentOptions(render, options.scene);
    render
        ->add_option("--out", options.out,
                     Console::tr(".png, .svg, .mp4 or .gif; frame-%05d.png is a sequence"))
        ->required()
        ->type_name("FILE");
    render
        ->add_option("--size", options.size,
                     fillIn(Console::tr("In pixels (default {0})"), options.size))
        ->type_name("WxH");
    render->add_option("--seconds", options.seconds, Console::tr("A video's length"))
        ->type_name("S")
        ->transform(wholeNumber(1, 1'000'000))
        ->excludes("--steps");
    render
        ->add_option("--fps", options.framesPerSecond,
                     Console::tr("Frames a second (default 30, and 25 for a GIF)"))
        ->type_name("F")
        ->transform(wholeNumber(1, 240));
    render
        ->add_option("--every", options.every,
                     Console::tr("Steps between frames (default: the speed of the window)"))
        ->type_name("K")
        ->transform(wholeNumber(1, 1'000'000));
    render->add_flag("--edge-to-edge", options.edgeToEdge,
                     Console::tr("No outline of the box and no margin; a periodic world repeats"));
    render->add_flag("--transparent", options.transparent,
                     Console::tr("Leaves the background out of a PNG, a sequence or an SVG"));
    render->add_flag("--loop", options.loops, Console::tr("The video's end fades into its start"));
    render
        ->add_option("--motion-blur", options.motionBlur,
                     Console::tr("How much of the time between frames is exposed, from 0 to 1"))
        ->type_name("SHARE")
        ->transform(numberLike({.valid = fraction}));
    return render;
}

CLI::App* addSweep(CLI::App& app, SweepOptions& options) {
    CLI::App* sweep = app.add_subcommand(
        "sweep", Console::tr("Runs a scene for many values and seeds, and writes a row for each"));
    addSceneOptions(sweep, options.scene);
    addStepOptions(sweep, options.scene, options.steps, usualSteps());
    sweep
        ->add_option("--vary", options.vary,
                     Console::tr("A parameter's values, also as KEY=A,B,C; can be repeated"))
        ->type_name("KEY=FROM:TO:COUNT")
        ->allow_extra_args(false);
    sweep
        ->add_option("--seeds", options.seeds,
                     Console::tr("Runs for each value, from the scene's seed up (default 1)"))
        ->type_name("N")
        ->transform(wholeNumber(1, mostRunsInASweep));
    addLogOptions(sweep, options.every, options.measure, options.realUnits);
    sweep
        ->add_option("--out", options.out,
                     Console::tr("The table of means over each run's second half"))
        ->required()
        ->type_name("FILE.csv");
    CLI::Option* print = sweep->add_flag(
        "--print-commands", options.printCommands,
        Console::tr("Prints a command for each run that is left, for GNU parallel or Slurm"));
    CLI::Option* only =
        sweep
            ->add_option("--only", options.only,
                         Console::tr("Makes one run, counted from 1, and keeps it for --gather"))
            ->type_name("RUN")
            ->transform(wholeNumber(1, mostRunsInASweep))
            ->excludes(print);
    sweep
        ->add_flag("--gather", options.gather,
                   Console::tr("Writes the table from the runs that were kept, and makes none"))
        ->excludes(print, only);
    return sweep;
}

CLI::App* addPlay(CLI::App& app, std::string& path, std::string& look) {
    CLI::App* play = app.add_subcommand("play", Console::tr("Plays a trajectory in a window"));
    play->add_option("FILE", path,
                     Console::tr("XYZ, a LAMMPS dump or Shay's stream; - is standard input"))
        ->required()
        ->type_name("");
    play->add_option("--look", look,
                     Console::tr("A scene, or example:NAME, whose look and colours to draw with"))
        ->type_name("FILE");
    return play;
}

CLI::App* addEvolve(CLI::App& app, EvolveOptions& options) {
    CLI::App* evolve =
        app.add_subcommand("evolve", Console::tr("Breeds a scene's rules toward a goal"));
    addSceneOptions(evolve, options.scene);
    addStepOptions(evolve, options.scene, options.steps, std::to_string(options.steps));
    std::string goals;
    for (const Goal& goal : allGoals()) {
        goals += fmt::format("{}{}: {}", goals.empty() ? "" : "\n", goal.name, goal.help);
    }
    goals += '\n' + Console::tr("Or any measurement: psi6 for much of it, min:psi6 for little, and "
                                "psi6=0.5 for that value.");
    evolve->add_option("--goal", options.goal, goals)->required()->type_name("NAME");
    evolve
        ->add_option("--generations", options.generations,
                     Console::tr("How many generations to judge (default 12)"))
        ->type_name("G")
        ->transform(wholeNumber(1, 1'000'000));
    evolve
        ->add_option("--population", options.population,
                     Console::tr("Candidates in each generation (default 16)"))
        ->type_name("P")
        ->transform(wholeNumber(2, 10'000));
    evolve
        ->add_option("--starts", options.starts,
                     Console::tr("From how many starts each candidate is judged (default 3)"))
        ->type_name("N")
        ->transform(wholeNumber(1, mostStarts));
    evolve
        ->add_option("--out", options.out,
                     Console::tr("Writes the starting scene with the best rules"))
        ->required()
        ->type_name("FILE");
    addFormatOption(evolve, options.format);
    evolve
        ->add_option("--log", options.log,
                     Console::tr("Writes each generation's best and mean fitness"))
        ->type_name("FILE.csv");
    return evolve;
}

CLI::App* addAtlas(CLI::App& app, AtlasOptions& options) {
    CLI::App* atlas = app.add_subcommand(
        "atlas",
        Console::tr("Tries many rules, and keeps those that behave most unlike each other"));
    addSceneOptions(atlas, options.scene);
    addStepOptions(atlas, options.scene, options.steps, std::to_string(options.steps));
    atlas->add_option("--count", options.count, Console::tr("How many worlds to keep (default 16)"))
        ->type_name("N")
        ->transform(wholeNumber(1, mostWorldsInAnAtlas));
    atlas
        ->add_option("--trials", options.trials, Console::tr("How many rules to try (default 300)"))
        ->type_name("M")
        ->transform(wholeNumber(1, mostTrialsInAnAtlas));
    atlas
        ->add_option(
            "--near", options.near,
            Console::tr(
                "Mutates the scene's rules by about this much, such as 0.1, and rolls none"))
        ->type_name("AMOUNT")
        ->transform(numberLike({.valid = {0.001, 1}}));
    atlas
        ->add_option(
            "--atoms", options.atoms,
            Console::tr("Tries the rules on a piece of the scene with about so many atoms"))
        ->type_name("N")
        ->transform(wholeNumber(10, 100'000'000));
    atlas
        ->add_option("--out", options.out,
                     Console::tr("Gets a scene for each world, atlas.png and atlas.csv"))
        ->required()
        ->type_name("FOLDER");
    return atlas;
}

CLI::App* addConvert(CLI::App& app, ConvertOptions& options) {
    CLI::App* convert =
        app.add_subcommand("convert", Console::tr("Writes a scene in another format"));
    addSceneOptions(convert, options.scene);
    convert->add_option("OUT", options.out, Console::tr("The file to write"))
        ->required()
        ->type_name("");
    addFromOption(convert, options.scene);
    addFormatOption(convert, options.format);
    addColumnsOption(convert, options.columns);
    return convert;
}

} // namespace

Invocation parseArguments(int argc, char** argv) {
    CLI::App app(Console::tr("Atomarium, a desktop lab for 2D particle worlds. Without a command, "
                             "it opens the workbench."),
                 "atomarium");
    std::string source;
    RunOptions run;
    RenderOptions render;
    ConvertOptions convert;
    EvolveOptions evolve;
    AtlasOptions atlas;
    SweepOptions sweep;
    std::string played;
    std::string playedLook;
    app.set_version_flag("--version",
                         "atomarium " + QCoreApplication::applicationVersion().toStdString());
    app.add_option("SCENE", source, Console::tr("A scene, a file to import, or example:NAME"))
        ->type_name("");
    const CLI::Option* wantsTable = app.add_flag("--option-table")->group("");
    app.require_subcommand(0, 1);
    app.footer(
        Console::tr("Exit status: 0 done; 1 the run or a write failed; 2 bad input or usage; "
                    "128 + the signal if interrupted."));

    const std::vector<std::pair<CLI::App*, std::function<Invocation()>>> commands{
        {addRun(app, run),
         [&] { return Invocation{Platform::Console, std::bind_front(runCommand, run)}; }},
        {addRender(app, render),
         [&] { return Invocation{Platform::Fonts, std::bind_front(renderCommand, render)}; }},
        {addPlay(app, played, playedLook),
         [&] {
             return Invocation{Platform::Display, std::bind_front(playCommand, played, playedLook)};
         }},
        {addSweep(app, sweep),
         [&] { return Invocation{Platform::Console, std::bind_front(sweepCommand, sweep)}; }},
        {addEvolve(app, evolve),
         [&] { return Invocation{Platform::Console, std::bind_front(evolveCommand, evolve)}; }},
        {addAtlas(app, atlas),
         [&] { return Invocation{Platform::Fonts, std::bind_front(atlasCommand, atlas)}; }},
        {addConvert(app, convert),
         [&] { return Invocation{Platform::Console, std::bind_front(convertCommand, convert)}; }},
        {app.add_subcommand("devices", Console::tr("Lists the processor and the graphics cards")),
         [] { return Invocation{Platform::Console, devicesCommand}; }},
        {app.add_subcommand("examples", Console::tr("Lists the built-in scenes")),
         [] { return Invocation{Platform::Console, examplesCommand}; }},
        {app.add_subcommand(
             "molecule",
             Console::tr("Stands in for Shay's 1988 program: his text in, his binary stream out")),
         [] { return Invocation{Platform::Console, moleculeCommand}; }}};
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return {};
    } catch (const CLI::ParseError& error) {
        throw InputError(Console::tr("{0}\nRun with --help for the commands and their options."),
                         error.what());
    }
    if (*wantsTable) {
        StandardOutput().write(optionTable(app));
        StandardOutput::flush();
        return {};
    }
    for (const auto& command : commands) {
        if (command.first->parsed()) {
            if (!source.empty()) {
                throw InputError(
                    Console::tr("\"{0}\" stands before the command. Put the command first."),
                    excerpt(source));
            }
            return command.second();
        }
    }
    return {Platform::Display, std::bind_front(workbenchCommand, source)};
}

} // namespace atomarium
