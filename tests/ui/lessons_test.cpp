#include "engine/scene/key_path.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"
#include "ui/charts/charts_panel.h"
#include "ui/gallery/catalogue.h"
#include "ui/lesson/thermometer.h"
#include "ui/widgets/notes_text.h"

#include <QCheckBox>
#include <QContextMenuEvent>
#include <QMenuBar>
#include <QSlider>
#include <QTextDocument>

namespace atomarium {
namespace {

Scene lessonNamed(const std::string& name) {
    return loadScene("example:" + name).scene;
}

void pinByRightClick(User& user, const QString& row, const QString& command = "pin-control") {
    QWidget* editor = user.find(row);
    user.uncover(editor);
    QContextMenuEvent click(QContextMenuEvent::Mouse, {4, 4}, editor->mapToGlobal(QPoint(4, 4)));
    QApplication::sendEvent(editor, &click);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(menu);
    QTest::mouseClick(menu, Qt::LeftButton, {},
                      menu->actionGeometry(menu->findChild<QAction*>(command)).center());
    user.settle();
}

QStringList panelsOnShow(User& user) {
    QStringList names;
    for (const QDockWidget* panel : user.window.findChildren<QDockWidget*>()) {
        if (panel->isVisible()) {
            names += panel->objectName();
        }
    }
    return names;
}

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    void aTeacherPinsLabelsOrdersAndUnpins() {
        const Scene start = sceneFrom("{'law': {'name': 'lennard-jones'}, 'units': 'argon', "
                                      "'thermostat': {'kind': 'rescale'}, 'attractors': [{}]}");
        User user(start);
        QVERIFY(!user.find("controls-dock")->isVisible());
        pinByRightClick(user, "thermostat/temperature");
        QVERIFY(user.find("controls-dock")->isVisible());
        pinByRightClick(user, "gravity", "pin-control-y");
        user.document().selectItem({ItemRef::Attractors, 0});
        pinByRightClick(user, "item/enabled");

        user.click(user.find("pinned-0/edit-control"));
        user.fillIn("pinned-0/label", "<b>Stove</b> & more");
        user.fillIn("pinned-0/min", "30 K");
        user.fillIn("pinned-0/max", "150");
        const auto control = [&](size_t i) { return user.scene().setup.controls.at(i); };
        QVERIFY(control(0).number("min") == 0.25 && control(0).number("max") == 1.25);
        const QLabel* label = user.find<QLabel>("control-thermostat.temperature");
        QVERIFY(label->text() == "<b>Stove</b> & more" && label->textFormat() == Qt::PlainText);
        user.fillIn("pinned-0/min", "200");
        VERIFY_CONTAINS(user.message(), "must begin below its end");

        user.click(user.find<QCheckBox>("control-attractors.0.enabled"), QPointF(6, 8));
        QVERIFY(!user.scene().setup.attractors[0].flag("enabled"));
        user.click(user.find("pinned-2/control-up"));
        user.click(user.find("pinned-0/unpin-control"));
        QCOMPARE(control(0).text("key"), "attractors.0.enabled");
        QCOMPARE(control(1).text("key"), "gravity.1");
        QVERIFY(savedAndReopened(user.scene()).setup == user.scene().setup);
        user.document().goToEntry(0);
        user.settle();
        QVERIFY(user.scene().setup == start.setup);
    }

    void aStudentRunsStirsAndResets() {
        const Scene start = lessonNamed("evaporation");
        User user(start);
        QCOMPARE(panelsOnShow(user), QStringList{"scene-dock"});
        QVERIFY(user.window.menuBar()->height() == 0 && !user.find("tool-bar")->isVisible());
        QVERIFY(user.find<ChartsPanel>()->isVisible() && user.find("lesson-notes")->isVisible());
        const QString first = user.find<Thermometer>("thermometer")->reading();
        QVERIFY2(first.endsWith(" K"), qPrintable(first));

        const QString pull = "lesson-controls/control-species.0.epsilon";
        auto* slider = user.find<QSlider>(pull);
        user.drag(slider, {QPointF(slider->rect().center()), QPointF(slider->width() + 50, 5)});
        COMPARE_NEAR(user.scene().setup.species[0].number("epsilon"), 15 / 10.3408, 1e-6);
        user.fillIn(pull, "0.1");
        QVERIFY(user.scene().setup.species[0].number("epsilon") > 1.4);
        user.click(user.find("lesson-run"));
        user.waitUntil([&] { return user.state().step > 20; });
        user.click(user.find("lesson-hand"));
        user.dragThrough({{10, 5}, {15, 12}, {20, 20}});
        QVERIFY(user.document().frame().history.join(' ').contains("Hand"));

        user.click(user.find("lesson-reset"));
        QVERIFY(!user.document().frame().running);
        QVERIFY(user.scene().setup == start.setup && user.state() == start.state);
    }

    void oneClickLeadsToTheWorkbenchAndBack() {
        User user(emptyScene("morse"));
        QStringList panels = panelsOnShow(user);
        QVERIFY(!user.find("lesson-button")->isVisible());
        user.document().replaceScene(lessonNamed("evaporation"));
        user.settle();
        user.click(user.find("lesson-workbench"));
        for (const QString& panel : panels << "controls-dock" << "notes-dock") {
            QVERIFY2(panelsOnShow(user).contains(panel), qPrintable(panel));
        }
        QVERIFY(user.find<ChartsPanel>("charts-dock")->isVisible());

        // What the teacher does there is where Reset goes from then on.
        user.fillIn("law/cutoff", "1.02");
        user.click(user.find("lesson-button"));
        QCOMPARE(panelsOnShow(user), QStringList{"scene-dock"});
        user.runFor(10);
        user.click(user.find("lesson-reset"));
        QVERIFY(user.state().step == 0 && user.scene().setup.rules.number("cutoff") == 3);

        user.document().replaceScene(emptyScene("morse"));
        user.settle();
        QVERIFY(user.find("inspector-dock")->isVisible() &&
                !user.find("controls-dock")->isVisible());
    }

    void everyLessonFitsAProjector() {
        const auto lessons = std::ranges::find(exampleGroups(), "Lessons", &ExampleGroup::title);
        QVERIFY(lessons != exampleGroups().end() && lessons->examples.size() >= 2);
        for (const Example& example : lessons->examples) {
            User user(lessonNamed(example.name));
            user.window.resize(1366, 740);
            user.waitUntil([&] { return user.window.width() == 1366; });
            QCoreApplication::processEvents();
            QVERIFY(QFontInfo(user.find("lesson-notes")->font()).pixelSize() >= 17);
            QVERIFY(user.view().width() >= 700 && user.view().height() >= 440);
            const QWidget* controls = user.find("lesson-controls");
            QVERIFY2(controls->size() == controls->parentWidget()->size(), example.name.c_str());
        }
    }

    void notesTakeHeadingsListsAndEmphasis() {
        QTextDocument page;
        page.setHtml(notesAsHtml("# Gas\r\nIt is **hot**,\nand *fast*.\n\n- a\n- b\n3. c\n4. d")
                         .value_or(""));
        QCOMPARE(page.toPlainText().simplified(), "Gas It is hot, and fast. • a • b 3. c 4. d");
        QVERIFY(page.find("hot").charFormat().font().bold() &&
                page.find("Gas").charFormat().font().bold());
        QVERIFY(page.find("fast").charFormat().fontItalic() &&
                !page.find("and").charFormat().fontItalic());
    }

    void notesLoadNothing() {
        const QString tricks = "![a](picture.png) [b](page.html) <img src=\"picture.png\"> "
                               "<link rel=stylesheet href=\"look.css\"> <a href='x'>c</a> &lt; "
                               "<table background=\"picture.png\"> **<img src=x>**";
        for (const char* start : {"# ", "- ", "1. ", "*a* "}) {
            QTextDocument page;
            page.setHtml(notesAsHtml(start + tricks).value_or(""));
            VERIFY_CONTAINS(page.toPlainText(), QString(tricks).remove("**"));
            for (const QTextFormat& format : page.allFormats()) {
                QVERIFY(!format.isImageFormat() && !format.toCharFormat().isAnchor() &&
                        !format.hasProperty(QTextFormat::BackgroundImageUrl));
            }
        }
    }

    void plainNotesStayPlain() {
        QStringList plain{"4*eps*(q^12 - q^6)",
                          "2 * 3 * 4, and a*b*c",
                          "(a)*(b)*(c)",
                          "q**2 + r**2",
                          "<img src=x>\n\n  two  lines",
                          "-1 is cold\n#1 is first\n3.5 is more"};
        for (const Example& example : examples()) {
            if (!example.isLesson) {
                plain += example.notes;
            }
        }
        for (const QString& notes : plain) {
            QLabel label;
            showNotesOn(label, notes);
            QVERIFY2(label.textFormat() == Qt::PlainText && label.text() == notes,
                     qPrintable(notes));
        }
    }

    void evaporationCoolsAndCondensationWarms() {
        const Scene steady = afterSteps(lessonNamed("evaporation"), 4000);
        const auto meanTemperature = [&](const char* switchedOn) {
            Scene scene = steady;
            setValueAt(scene.setup, switchedOn, true);
            scene = afterSteps(scene, 12000);
            double sum = 0;
            for (int look = 0; look < 20; ++look) {
                scene = afterSteps(scene, 100);
                sum += 120 * measured(scene).temperature;
            }
            return sum / 20;
        };
        const double closed = meanTemperature("lesson");
        QVERIFY(meanTemperature("attractors.0.enabled") < closed - 3);
        QVERIFY(meanTemperature("emitters.0.enabled") > closed + 1);
    }

    void theGrainSharesTheAtomsTemperature() {
        Scene scene = lessonNamed("brownian-motion");
        QCOMPARE(std::ranges::count(scene.state.species, 0), 1);
        constexpr int looks = 60;
        double sum = 0;
        for (int look = 0; look < looks; ++look) {
            scene = afterSteps(scene, 500);
            sum += temperatureOf(scene, std::vector{scene.state.id[0]});
        }
        // Each look scatters by as much as its mean, so this is three standard errors.
        COMPARE_NEAR(sum / looks, 2.5, 1.0);
    }
};

ATOMARIUM_SUITE(LessonsTest);

} // namespace atomarium

#include "lessons_test.moc"
