#include "engine/editing/atom_edits.h"
#include "tests/benchmarks/benchmarks.h"
#include "ui/document/session.h"

#include <fmt/core.h>
#include <malloc.h>

namespace atomarium {
namespace {

constexpr double mebibyte = 1 << 20;

/// The best of several tries at moving, deleting and undoing every atom. Each includes making the
/// frame that the window would draw.
std::array<double, 3> editSeconds(int side) {
    const Scene scene = liquid(side);
    const AtomIds all = scene.state.id;
    Session session(scene);
    const std::array<std::function<void()>, 3> edits{
        [&] { session.apply("Move", [&](Edit& edit) { moveAtoms(edit.scene, all, {0.3, 0.2}); }); },
        [&] { session.apply("Delete", [&](Edit& edit) { deleteAtoms(edit.scene, all); }); },
        [&] { session.undo(); }};
    std::array<double, 3> best{infinity, infinity, infinity};
    for (int attempt = 0; attempt < 15; ++attempt) {
        for (size_t i = 0; i < edits.size(); ++i) {
            best[i] = std::min(best[i], secondsFor([&] {
                                   edits[i]();
                                   session.frame();
                               }));
        }
    }
    return best;
}

void benchmarkHistory() {
    Session session(liquid(1000), 2);
    session.frame();
    const double heapBefore = heapInUse();
    double mostCounted = 0;
    double mostHeap = 0;
    constexpr int rounds = 20;
    for (int round = 0; round < rounds; ++round) {
        session.apply("Move", [](Edit& edit) {
            moveAtoms(edit.scene, AtomIds(edit.scene.state.id), {0.3, 0.2});
        });
        for (session.run(45); session.running();) {
            session.advance(5);
        }
        mostCounted =
            std::max(mostCounted, static_cast<double>(session.history().bytes()) / mebibyte);
        mostHeap = std::max(mostHeap, heapInUse() - heapBefore);
    }
    const double budget = static_cast<double>(session.history().budget()) / mebibyte;
    fmt::print(
        "\nHistory of a million atoms over {} edits and runs, against its budget of {} MiB\n",
        2 * rounds, budget);
    fmt::print(
        "Most counted {:.0f} MiB ({:.2f}); most heap growth {:.0f} MiB ({:.2f}); {} entries kept\n",
        mostCounted, mostCounted / budget, mostHeap, mostHeap / budget,
        session.history().entries().size());
}

} // namespace

double heapInUse() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / mebibyte;
}

void benchmarkEditing() {
    const std::array<double, 3> small = editSeconds(100);
    const std::array<double, 3> large = editSeconds(316);
    const std::array names{"Move", "Delete", "Undo"};
    fmt::print("\n{:<32} {:>8} {:>8} {:>6}\n", "Milliseconds, all atoms selected", "10000", "99856",
               "Ratio");
    for (size_t i = 0; i < names.size(); ++i) {
        fmt::print("{:<32} {:>8.3f} {:>8.3f} {:>6.1f}\n", names[i], 1e3 * small[i], 1e3 * large[i],
                   large[i] / small[i]);
    }
    benchmarkHistory();
}

} // namespace atomarium
