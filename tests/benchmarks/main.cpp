#include "tests/benchmarks/benchmarks.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QString which = QCoreApplication::arguments().value(1, "all");
    if (which != "all" && which != "speed" && which != "editing") {
        std::fputs("Usage: atomarium-benchmark [all|speed|editing]\n", stderr);
        return 2;
    }
    const bool hadBaseline = which == "editing" || atomarium::benchmarkSpeed();
    if (which != "speed") {
        atomarium::benchmarkEditing();
    }
    return hadBaseline ? 0 : 1;
}
