#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/ui/cut_text.h"
#include "tests/ui/user.h"
#include "ui/document/scene_source.h"
#include "ui/language.h"
#include "ui/panels/fold.h"

#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QFontDatabase>
#include <QLineEdit>
#include <QPushButton>
#include <QStatusBar>
#include <QTabWidget>

namespace atomarium {
namespace {

/// Goes through a window of 1366×768 in one language, and notes each text that is cut.
class Proofreader {
public:
    User user;

    void read(QWidget& window) {
        user.settle();
        user.uncover(&window);
        for (const QString& fault : cutTextsIn(window)) {
            if (!faults_.contains(fault)) {
                faults_.append(fault);
                qWarning().noquote() << fault;
            }
        }
    }

    void readWindow() { read(user.window); }

    void open(const Scene& scene) {
        user.document().replaceScene(scene);
        user.settle();
    }

    void readPanels() {
        for (Fold* fold : user.window.findChildren<Fold*>()) {
            fold->setOpen(true);
        }
        for (QDockWidget* panel :
             user.window.findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly)) {
            if (panel->isHidden()) {
                continue;
            }
            user.uncover(panel->widget());
            read(*panel);
            for (QTabWidget* tabs : panel->findChildren<QTabWidget*>()) {
                for (int page = 1; page < tabs->count(); ++page) {
                    tabs->setCurrentIndex(page);
                    read(*panel);
                }
            }
        }
    }

    /// With each entry of the choices among their options, since those bring further ones.
    void readTools() {
        QWidget& options = user.window.sceneDock().tools();
        for (QAction* action : user.window.findChildren<QAction*>()) {
            if (!action->objectName().endsWith("-tool")) {
                continue;
            }
            action->trigger();
            read(options);
            read(*user.find<QStatusBar>());
            for (QComboBox* box : options.findChildren<QComboBox*>()) {
                for (int entry = box->count() - 1; box->isVisible() && entry >= 0; --entry) {
                    box->setCurrentIndex(entry);
                    read(options);
                }
            }
        }
    }

    void readDialog(const char* command) {
        user.command(command);
        for (QWidget* window : QApplication::topLevelWidgets()) {
            if (window->isVisible() && window != &user.window) {
                read(*window);
                window->close();
            }
        }
        user.settle();
    }

    [[nodiscard]] qsizetype faultCount() const { return faults_.size(); }

private:
    QStringList faults_;
};

} // namespace

class LabelsTest : public QObject {
    Q_OBJECT

private slots:
    /// The engine keeps its labels in the first language that it meets, so each needs a process.
    void initTestCase() {
        const QString code = qEnvironmentVariable("ATOMARIUM_TEST_LANGUAGE", "en");
        QVERIFY(languageCodes().contains(code));
        if (code == "zh_CN" &&
            QFontDatabase::families(QFontDatabase::SimplifiedChinese).isEmpty()) {
            QSKIP("No font has Chinese characters. Install fonts-wqy-microhei.");
        }
        installLanguage(code);
    }

    void theFirstScreenFitsAndLeavesTheSceneItsHalf() {
        Proofreader reader;
        User& user = reader.user;
        user.window.start({});
        user.waitUntil([&] { return user.state().step > 0; });
        user.press(Qt::Key_Space);
        reader.readWindow();
        QCOMPARE(user.window.size(), QSize(1366, 768));
        QVERIFY(user.view().width() * user.view().height() >= 1366 * 768 / 2);
        user.press(Qt::Key_F11);
        reader.readWindow();
        QCOMPARE(reader.faultCount(), 0);
    }

    void eachKindOfCutIsNoticed() {
        const QString text =
            QCoreApplication::translate("atomarium::Inspector", "Largest molecule");
        QWidget window;
        window.resize(400, 200);
        auto* label = new QLabel(text, &window);
        auto* button = new QPushButton(text, &window);
        auto* field = new QLineEdit(&window);
        field->setPlaceholderText(text);
        const QList<QWidget*> all{label, button, field};
        window.show();
        for (QWidget* narrow : all) {
            for (QWidget* widget : all) {
                widget->setGeometry(0, 0, 300, 30);
            }
            QCOMPARE(cutTextsIn(window), QStringList());
            narrow->resize(30, 30);
            QVERIFY(!cutTextsIn(window).isEmpty());
            narrow->setGeometry(390, 0, 300, 30);
            QVERIFY(!cutTextsIn(window).isEmpty());
        }
    }

    void aCrampedWindowIsNoticed() {
        User user(crowd(lawNamed("atomic-clusters"), 12, "reflect"));
        for (const char* id : {"rules-dock", "inspector-dock", "hint"}) {
            user.find(id)->setFixedWidth(90);
            user.uncover(user.find(id));
            QVERIFY2(!cutTextsIn(user.window).filter(id).isEmpty(), id);
        }
    }

    void noPanelCutsATextUnderAnyLaw() {
        Proofreader reader;
        for (const Law* law : allLaws()) {
            reader.open(crowd(*law, 12, "reflect"));
            reader.readPanels();
            reader.user.document().select(std::vector{reader.user.state().id[0]});
            reader.readWindow();
        }
        QCOMPARE(reader.faultCount(), 0);
    }

    void noToolCutsAText() {
        Proofreader reader;
        for (const char* law : {"atomic-clusters", "lennard-jones"}) {
            reader.open(emptyScene(law));
            reader.readTools();
        }
        QCOMPARE(reader.faultCount(), 0);
    }

    void noStageChartOrSelectionCutsAText() {
        Proofreader reader;
        User& user = reader.user;
        for (const char* name : {"palette", "melting-curve", "states-of-matter", "crack"}) {
            user.window.files().open(QString("example:") + name);
            user.settle();
            user.press(Qt::Key_Period);
            reader.readWindow();
            reader.readPanels();
        }
        user.document().select(user.scene().setup.groups[0].atoms);
        reader.readPanels();
        reader.open(crowd(lawNamed("lennard-jones"), 12, "periodic"));
        user.showPanel("protocol-dock");
        for (QAction* action : user.window.findChildren<QAction*>()) {
            if (action->objectName().startsWith("stage-")) {
                action->trigger();
                reader.read(*user.find("protocol-dock"));
            }
        }
        reader.open(sceneFrom("{'law': {'name': 'lennard-jones'}, 'species': [{'charge': 1}]}"));
        reader.readPanels();
        reader.open(loadScene("example:fountain").scene);
        user.document().selectItem({ItemRef::Emitters, 0});
        reader.readPanels();
        reader.open(loadScene("example:rectangles").scene);
        user.document().selectLink(user.state().links[0]);
        reader.readPanels();
        QCOMPARE(reader.faultCount(), 0);
    }

    void noDialogCutsAText() {
        Proofreader reader;
        reader.open(crowd(lawNamed("particle-life"), 12, "periodic"));
        for (const char* command : {"new", "gallery", "new-chart", "run-steps", "render", "sweep",
                                    "export-trajectory", "lammps", "evolve-by-goal", "atlas"}) {
            reader.readDialog(command);
        }
        QCOMPARE(reader.faultCount(), 0);
    }
};

ATOMARIUM_SUITE(LabelsTest);

} // namespace atomarium

#include "labels_test.moc"
