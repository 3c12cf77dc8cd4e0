#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"
#include "ui/rules/dice.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QPointer>

#include <random>

namespace atomarium {
namespace {

/// Works every editing command of a window at random.
class Monkey {
public:
    Monkey(const Law& law, unsigned seed) : user(crowd(law, 40, "reflect")), random_(seed) {
        loadDice(seed);
        for (const char* menu : {"&Edit", "&Select", "&Atoms", "&Tools", "&Run", "Ru&les"}) {
            for (QMenu* candidate : user.window.findChildren<QMenu*>()) {
                if (candidate->title() == menu) {
                    addCommands(candidate);
                }
            }
        }
        for (const char* id :
             {"add-species", "duplicate-species", "delete-species", "add-charge", "remove-charge",
              "add-type", "remove-type", "reset-circle", "copy-matrix", "paste-matrix",
              "copy-recipe", "paste-recipe", "mix-recipe"}) {
            if (auto* button = user.window.findChild<QAbstractButton*>(id);
                button && button->isVisible()) {
                // Edit as a Formula replaces the law's editor, with its buttons.
                moves_[id] = [button = QPointer(button)] {
                    if (button) {
                        button->click();
                    }
                };
            }
        }
        moves_["count"] = [this] { user.fillIn("count", QString::number(below(20))); };
        moves_["travel"] = [this] {
            user.document().travelTo(user.state().step - static_cast<int64_t>(below(9)));
        };
        moves_["nudge"] = [this] { user.press(Qt::Key_Left); };
        moves_["stamp"] = [this] {
            if (user.find<QListWidget>("stamps")->count() > 0) {
                user.clickRow("stamps", 0);
                user.dragThrough({somewhere(), somewhere()});
            }
        };
        for (const char* id : {"parameter", "parameter again", "parameter once more"}) {
            moves_[id] = [this] { changeParameter(); };
        }
    }

    User user;

    /// Makes every move once, in a random order.
    void playRound() {
        QStringList order = moves_.keys();
        std::ranges::shuffle(order, random_);
        for (const QString& id : std::as_const(order)) {
            prepare();
            moves_[id]();
            user.settle();
            if (QApplication::activeModalWidget()) {
                answerDialog();
            }
            if (user.document().frame().running && below(2) == 0) {
                changeParameter();
            }
            user.document().pause();
            user.settle();
            const Frame& frame = user.document().frame();
            const auto position = static_cast<size_t>(frame.historyPosition);
            // A move may have rewritten the entries that it made or joined.
            seen.erase(seen.lower_bound(position), seen.end());
            if (frame.history != history_) {
                const auto same =
                    std::ranges::mismatch(frame.history, history_).in1 - frame.history.begin();
                seen.erase(seen.upper_bound(static_cast<size_t>(same)), seen.end());
            }
            history_ = frame.history;
            seen.emplace(position, frame.scene);
        }
    }

    /// Makes one move at random, with the scene running.
    void meddle() {
        prepare();
        user.document().run();
        moves_.values().at(static_cast<qsizetype>(below(static_cast<size_t>(moves_.size()))))();
        user.settle();
        if (QApplication::activeModalWidget()) {
            answerDialog();
        }
    }

    /// The scene at each position of the history where a move has ended.
    std::map<size_t, Scene> seen;

private:
    size_t below(size_t count) { return random_() % count; }

    void answerDialog() {
        // To save would leave files behind.
        auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        if (question != nullptr && question->button(QMessageBox::Save) != nullptr) {
            question->button(QMessageBox::Cancel)->click();
            user.settle();
        } else if (auto* chooser = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
            chooser->reject();
        } else {
            user.answer(QString::number(1 + below(30)));
        }
    }

    Vec2 somewhere() {
        const QSize size = user.view().size();
        return user.view().viewport().toWorld(
            {20.0 + static_cast<double>(below(size.width() - 40)),
             100.0 + static_cast<double>(below(size.height() - 120))});
    }

    void addCommands(const QMenu* menu) {
        for (QAction* action : menu->actions()) {
            if (const QMenu* inner = QMenu::menuInAction(action)) {
                addCommands(inner);
            } else if (action->objectName().endsWith("-tool")) {
                moves_[action->objectName()] = [this, action] {
                    action->trigger();
                    const Vec2 start = user.state().size() > 0 && below(2) == 0
                                           ? user.state().position(0)
                                           : somewhere();
                    const bool onShow =
                        user.view()
                            .rect()
                            .adjusted(9, 99, -9, -9)
                            .contains(user.view().viewport().toScreen(start).toPoint());
                    user.dragThrough({onShow ? start : somewhere(), somewhere(), somewhere()});
                };
            } else if (!action->objectName().isEmpty() && action->objectName() != "flat-out" &&
                       // It opens another scene, and so is no edit of this one.
                       action->objectName() != "new-world" &&
                       !action->objectName().startsWith("evolve") &&
                       action->objectName() != "atlas" &&
                       !action->objectName().startsWith("device")) {
                moves_[action->objectName()] = [action] { action->trigger(); };
            }
        }
    }

    /// Keeps some atoms in the scene, and some of them selected.
    void prepare() {
        user.window.sceneDock().messages().hide();
        user.view().setFocus();
        if (user.state().size() < 4) {
            user.fillIn("count", "12");
        }
        std::vector<AtomId> some;
        std::ranges::sample(user.state().id, std::back_inserter(some), 2 + below(5), random_);
        user.document().select(some);
    }

    void changeParameter() {
        const Setup& setup = user.scene().setup;
        const bool ofLaw =
            std::ranges::count(setup.rules.table(), Kind::Number, &Parameter::kind) > 0;
        const Settings& rules = ofLaw ? setup.rules : setup.species.front();
        std::vector<Parameter> sliders;
        std::ranges::copy_if(rules.table(), std::back_inserter(sliders), [](const Parameter& one) {
            return one.kind == Kind::Number && !one.slider.empty();
        });
        const Parameter& chosen = sliders[below(sliders.size())];
        user.document().setParameter((ofLaw ? "law." : "species.0.") + chosen.key,
                                     std::lerp(chosen.slider.low, chosen.slider.high,
                                               static_cast<double>(below(100)) / 200));
    }

    std::mt19937 random_;
    QMap<QString, std::function<void()>> moves_;
    QStringList history_;
};

} // namespace

class EveryCommandTest : public QObject {
    Q_OBJECT

private slots:
    void undoAndRedoPassThroughTheSameScenes_data() {
        QTest::addColumn<QString>("law");
        QTest::addColumn<int>("entries");
        for (const Law* law : allLaws()) {
            QTest::newRow(law->name.c_str())
                << law->name.c_str() << (law == allLaws().front() ? 1000 : 80);
        }
    }

    void undoAndRedoPassThroughTheSameScenes() {
        QFETCH(const QString, law);
        QFETCH(const int, entries);
        Monkey monkey(lawNamed(law.toStdString()), 7);
        Document& document = monkey.user.document();
        const Scene start = document.scene();
        while (document.frame().historyPosition < entries) {
            monkey.playRound();
        }
        monkey.seen.emplace(0, start);
        QVERIFY(std::ssize(monkey.seen) > entries / 2);

        std::vector<Scene> scenes(static_cast<size_t>(document.frame().historyPosition) + 1,
                                  document.scene());
        for (size_t position = scenes.size() - 1; position-- > 0;) {
            monkey.user.command("undo");
            scenes[position] = document.scene();
        }
        for (const auto& moment : monkey.seen) {
            const QByteArray entry =
                document.frame().history.value(static_cast<qsizetype>(moment.first) - 1).toUtf8();
            QVERIFY2(checksum(scenes[moment.first].state) == checksum(moment.second.state), entry);
            QVERIFY2(scenes[moment.first].setup == moment.second.setup, entry);
        }
        for (size_t position = 1; position < scenes.size(); ++position) {
            monkey.user.command("redo");
            QVERIFY(document.scene() == scenes[position]);
        }
    }

    /// ATOMARIUM_SOAK_SECONDS makes it go on for that long.
    void aRunningSceneSurvivesRandomMoves() {
        const QDeadlineTimer end(1000L * qEnvironmentVariableIntValue("ATOMARIUM_SOAK_SECONDS"));
        int moves = 0;
        for (unsigned seed = 0; seed < allLaws().size() || !end.hasExpired(); ++seed) {
            Monkey monkey(*allLaws()[seed % allLaws().size()], seed);
            for (int move = 0; move < (seed < allLaws().size() ? 15 : 200); ++move, ++moves) {
                monkey.meddle();
                QVERIFY2(!monkey.user.message().contains("did not work"),
                         qPrintable(monkey.user.message()));
            }
            const Scene last = monkey.user.scene();
            QVERIFY2(savedAndReopened(last) == last, qPrintable(QString::number(seed)));
        }
        qInfo("%d moves", moves);
    }
};

ATOMARIUM_SUITE(EveryCommandTest);

} // namespace atomarium

#include "every_command_test.moc"
