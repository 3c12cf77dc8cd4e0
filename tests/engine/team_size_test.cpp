#include "tests/support/suite.h"

// moc 6.4 cannot parse <chrono> as the first header.
#include "engine/support/team_size.h"

namespace atomarium {
namespace {

using namespace std::chrono_literals;

/// A machine on which a pass is a millisecond of work, with a clock of its own.
struct Machine {
    TeamSize team;
    TeamSize::Clock::time_point now;

    /// The mean speed over a minute, beside that of one thread. A team larger than the `freeCores`
    /// waits for the scheduler in each pass.
    double speed(int allowed, int freeCores) {
        int passes = 0;
        for (const auto end = now + 60s; now < end; ++passes) {
            const int threads = team.of(allowed, now);
            const auto began = now;
            now += threads > freeCores ? 4000us : 1000us / threads;
            if (threads > 1 && team.isOnTrial(began)) {
                team.notePass(threads, began, now, 1ms);
            }
        }
        return passes / 60'000.0;
    }
};

} // namespace

class TeamSizeTest : public QObject {
    Q_OBJECT

private slots:
    void aTeamShrinksBesideBusyWorkAndGrowsBack() {
        for (const int threads : {2, 8}) {
            Machine machine;
            COMPARE_NEAR(machine.speed(threads, threads), threads, 0.01);
            QVERIFY(machine.speed(threads, threads - 1) > 0.9 * threads / 2);
            QVERIFY(machine.speed(threads, 1) > 0.9);
            QVERIFY(machine.speed(threads, threads) > 0.95 * threads);
        }
    }
};

ATOMARIUM_SUITE(TeamSizeTest);

} // namespace atomarium

#include "team_size_test.moc"
