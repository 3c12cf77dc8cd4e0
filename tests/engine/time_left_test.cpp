#include "engine/support/text.h" // Qt's moc cannot read <chrono> if that comes first.
#include "engine/support/time_left.h"
#include "tests/support/suite.h"

namespace atomarium {
namespace {

TimeLeft::Clock::time_point atSecond(double second) {
    return TimeLeft::Clock::time_point(std::chrono::milliseconds(std::llround(1000 * second)));
}

} // namespace

class TimeLeftTest : public QObject {
    Q_OBJECT

private slots:
    void steadyWorkIsForetoldExactly() {
        TimeLeft left(0.5, atSecond(0));
        left.note(0.505, atSecond(1));
        QCOMPARE(left.after("Run 1"), "Run 1");
        for (int second = 2; second < 100; ++second) {
            left.note(0.5 + second / 200.0, atSecond(second));
            COMPARE_NEAR(left.seconds().value(), 100 - second, 1e-6);
        }
        left.note(1, atSecond(100));
        QVERIFY(!left.seconds());
    }

    void aNewPaceTakesOver() {
        TimeLeft left(0, atSecond(0));
        for (int second = 1; second <= 60; ++second) {
            // A hundredth in a second at first, and then a thousandth.
            left.note(second <= 30 ? second / 100.0 : 0.27 + second / 1000.0, atSecond(second));
        }
        COMPARE_NEAR(left.seconds().value(), 670, 1e-6);
    }

    void workThatStallsTakesLongerAndLonger() {
        TimeLeft left(0, atSecond(0));
        left.note(0, atSecond(5));
        QVERIFY(!left.seconds());
        left.note(0.5, atSecond(10));
        const double before = left.seconds().value();
        left.note(0.5, atSecond(20));
        QVERIFY(left.seconds().value() > before);
    }

    void longTimesAreSaidInLargerUnits() {
        for (const auto& [seconds, words] :
             {std::pair(20, "A, about 20 s left"), std::pair(600, "A, about 10 min left"),
              std::pair(7500, "A, about 2 h 5 min left")}) {
            TimeLeft left(0, atSecond(0));
            left.note(0.5, atSecond(seconds));
            QCOMPARE(left.after("A"), words);
        }
    }
};

ATOMARIUM_SUITE(TimeLeftTest);

} // namespace atomarium

#include "time_left_test.moc"
