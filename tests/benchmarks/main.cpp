#include "tests/benchmarks/benchmarks.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QString which = QCoreApplication::arguments().value(1, "all");
    if (which != "all" && which != "speed" && which != "editing" && which != "reading" &&
        which != "ingredients") {
        std::fputs("Usage: atomarium-benchmark [all|speed|editing|ingredients|reading]\n", stderr);
        return 2;
    }
    const auto wanted = [&](const char* name) { return which == "all" || which == name; };
    const bool hadBaseline = !wanted("speed") || atomarium::benchmarkSpeed();
    if (wanted("editing")) {
        atomarium::benchmarkEditing();
    }
    if (wanted("ingredients")) {
        atomarium::benchmarkIngredients();
    }
    if (wanted("reading")) {
        atomarium::benchmarkReading();
    }
    return hadBaseline ? 0 : 1;
}
