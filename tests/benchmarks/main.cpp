#include "tests/benchmarks/benchmarks.h"
#include "ui/application.h"

#include <QApplication>
#include <QTemporaryDir>

#include <fmt/core.h>

int main(int argc, char** argv) {
    using namespace atomarium;
    // Lists and reading go last, since they change how memory is allocated.
    const std::vector<std::pair<QString, void (*)()>> parts{
        {"speed", benchmarkSpeed},
        {"charges", benchmarkCharges},
        {"laws", benchmarkLaws},
        {"clumps", benchmarkClumps},
        {"formulas", [] { benchmarkFormulas({}); }},
        {"threads", benchmarkThreads},
        {"size", benchmarkSize},
        {"window", benchmarkWindow},
        {"picture", benchmarkPicture},
        {"gpu", [] { benchmarkGpu(deviceNamed("gpu")); }},
        {"editing", benchmarkEditing},
        {"ingredients", benchmarkIngredients},
        {"obstacles", benchmarkObstacles},
        {"changes", benchmarkChanges},
        {"reactions", benchmarkReactions},
        {"lists", benchmarkLists},
        {"reading", benchmarkReading}};

    // The window that is timed keeps away from the user's display and settings.
    const QTemporaryDir home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(name, home.path().toLocal8Bit());
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    setUpApplication();

    QStringList names;
    for (const auto& part : parts) {
        names.append(part.first);
    }
    const QStringList wanted = argc > 1 ? QApplication::arguments().mid(1) : names;
    if (!std::ranges::all_of(wanted, [&](const QString& name) { return names.contains(name); })) {
        fmt::print(stderr, "Usage: atomarium-benchmark [{}]...\n", qPrintable(names.join('|')));
        return 2;
    }
    try {
        for (const auto& part : parts) {
            if (wanted.contains(part.first)) {
                part.second();
            }
        }
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
    return 0;
}
