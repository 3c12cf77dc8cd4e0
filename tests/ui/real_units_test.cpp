#include "engine/scene/key_path.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"
#include "ui/charts/charts_panel.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/parameter_editor.h"

#include <QSlider>
#include <QTableWidget>
#include <QTemporaryDir>
#include <QToolTip>

namespace atomarium {
namespace {

Scene warmArgon(const std::vector<std::string>& overrides = {}) {
    return sceneFrom("{'law': {'name': 'lennard-jones'}, 'units': 'argon', 'box': {'boundary': "
                     "'reflect', 'width': 20, 'height': 20}, 'thermostat': {'kind': 'rescale'}, "
                     "'fill': [{'count': 30, 'temperature': 1}]}",
                     overrides);
}

double thermostatOf(User& user) {
    return user.scene().setup.thermostat.number("temperature");
}

} // namespace

class RealUnitsTest : public QObject {
    Q_OBJECT

private slots:
    void aTemperatureIsTypedInKelvin() {
        User user(warmArgon());
        for (const auto& [typed, kelvin] :
             {std::pair{"80 K", 80.0}, {"90", 90.0}, {"60,6K", 60.6}, {"0.5 kK", 500.0}}) {
            user.fillIn("thermostat/temperature", typed);
            COMPARE_NEAR(120 * thermostatOf(user), kelvin, 1e-9);
            QVERIFY(!user.document().frame().running);
            QCOMPARE(user.find<QLineEdit>("thermostat/temperature")->text(),
                     QString::number(kelvin));
        }
        QCOMPARE(user.find<QLabel>("thermostat/temperature/unit")->text(), "K");
        auto* slider = user.find<QSlider>("thermostat/temperature");
        user.click(slider, QPointF(slider->width() / 3.0, slider->height() / 2.0));
        COMPARE_NEAR(120 * thermostatOf(user), std::round(120 * thermostatOf(user)), 1e-9);
        COMPARE_NEAR(120 * thermostatOf(user), 120, 20);
    }

    void aWrongUnitChangesNothingAndSaysWhy() {
        for (const auto& [units, typed, cause] :
             {std::tuple{"units=argon", "80 nm", "wrong kind of unit"},
              {"units=argon", "-5 K", "must lie from 0"},
              {"units=reduced", "80 K", "has reduced units"}}) {
            User user(warmArgon({units}));
            user.click(user.find<QLineEdit>("thermostat/temperature"));
            user.press(Qt::CTRL | Qt::Key_A);
            user.type(typed);
            user.press(Qt::Key_Return);
            const QString wanted = cause;
            QTRY_VERIFY2(QToolTip::text().contains(wanted), qPrintable(QToolTip::text()));
            QVERIFY(thermostatOf(user) == 1 && !user.document().frame().running);
        }
    }

    /// Any field of the window that stands for a quantity, whatever panel it is in.
    void everyFieldTakesWhatItShows() {
        User user(warmArgon());
        user.document().select(user.state().id);
        user.settle();
        const Units units(user.scene().setup);
        int seen = 0;
        for (const ParameterEditor* editor : user.window.findChildren<ParameterEditor*>()) {
            const Dimension dimension = editor->parameter().dimension;
            for (const NumberField* field : editor->findChildren<NumberField*>()) {
                QVERIFY2(dimension == Dimension::None || field->unit() == units.inField(dimension),
                         editor->parameter().key.c_str());
            }
        }
        for (const NumberField* field : user.window.findChildren<NumberField*>()) {
            if (field->unit().dimension != Dimension::None && field->value()) {
                const Unit& unit = field->unit();
                const QString symbol = QString::fromStdString(unit.symbol);
                const QString text =
                    field->text() + (field->text().endsWith(symbol) ? "" : " " + symbol);
                COMPARE_NEAR(parseTypedQuantity(text, unit), *field->value(),
                             1e-4 * std::abs(*field->value()));
                ++seen;
            }
        }
        QVERIFY(seen > 12);
        for (const char* id :
             {"fill-temperature", "fill-spacing", "body-spacing", "grid-spacing"}) {
            QVERIFY2(!user.find<NumberField>(id)->unit().symbol.empty(), id);
        }
    }

    void stagesAndMatricesTakeUnits() {
        User user(warmArgon());
        user.command("stage-heat");
        user.fillIn("ramp-thermostat.temperature", "300 K");
        QCOMPARE(user.scene().setup.protocol.front().ramp.at("thermostat.temperature"), 2.5);
        QCOMPARE(user.find<QLineEdit>("ramp-thermostat.temperature")->text(), "300 K");
        user.click(user.find("add-species"));
        auto* sigmas = user.find<QTableWidget>("rules-dock/sigma");
        sigmas->item(0, 1)->setText("0.68");
        user.settle();
        QCOMPARE(numberAt(user.scene().setup, "law.sigma.1.0"), 2.0);
        QCOMPARE(sigmas->item(1, 0)->text(), "0.68 nm");
        sigmas->item(0, 1)->setText("3 K");
        VERIFY_CONTAINS(user.message(), "wrong kind of unit");
        QCOMPARE(sigmas->item(0, 1)->text(), "0.68 nm");
    }

    void anElementComesWithItsRealValues() {
        User user(warmArgon({"units=reduced"}));
        user.command("krypton");
        QCOMPARE(user.find<QLineEdit>("species-form/mass")->text(), "83.8");
        user.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.scene().setup == warmArgon({"units=reduced"}).setup);
    }

    void eachChartGetsATidyTable() {
        User user(warmArgon());
        user.runFor(100);
        const QTemporaryDir folder;
        user.find<ChartsPanel>()->exportTo(folder.filePath("gas.csv"));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files),
                 (QStringList{"gas-1-energy.csv", "gas-2-temperature.csv"}));
        const QList<QByteArray> lines =
            contentsOf(folder.filePath("gas-2-temperature.csv")).trimmed().split('\n');
        QCOMPARE(lines.first(), R"x("Step","Time (ps)","Temperature (K)","Target (K)")x");
        const QList<QByteArray> last = lines.last().split(',');
        const Sample& now = user.document().frame().sample;
        COMPARE_NEAR(last[1].toDouble(), 2.15 * now.time, 1e-6);
        COMPARE_NEAR(last[2].toDouble(), 120 * now.temperature, 1e-6);
        QCOMPARE(last[3], "120");

        writeFile(folder.filePath("gas-1-energy.csv"), "mine");
        user.find<ChartsPanel>()->exportTo(folder.filePath("gas.csv"));
        user.dialog()->reject();
        QCOMPARE(contentsOf(folder.filePath("gas-1-energy.csv")), "mine");
    }

    void keptCurvesAreSavedAndFollowTheUnits() {
        User user(warmArgon());
        user.runFor(100);
        const auto lastKept = [](User& of) {
            const Plot plot = of.find<ChartsPanel>()->findChild<ChartPane*>("temperature")->shown();
            return plot.series.size() == 4 ? plot.series[2].points.back().y : undefined;
        };
        const double temperature = user.document().frame().sample.temperature;
        user.waitUntil([&] {
            const Plot plot =
                user.find<ChartsPanel>()->findChild<ChartPane*>("temperature")->shown();
            return plot.series.front().points.back().x == user.document().frame().sample.step;
        });
        user.command("charts-dock/temperature/keep-curves");
        std::optional<Scene> saved;
        user.document().withScene(
            [&](const Scene& scene, Version) { saved = savedAndReopened(scene); });
        user.settle();
        QVERIFY(saved);
        User other(saved.value_or(user.scene()));
        other.waitUntil([&] { return isDefined(lastKept(other)); });
        COMPARE_NEAR(lastKept(other), 120 * temperature, 1e-9);
        other.document().setParameter("units", "neon");
        other.settle();
        COMPARE_NEAR(lastKept(other), 36 * temperature, 1e-9);
    }
};

ATOMARIUM_SUITE(RealUnitsTest);

} // namespace atomarium

#include "real_units_test.moc"
