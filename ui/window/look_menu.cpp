#include "ui/window/look_menu.h"

#include "engine/scene/common_parameters.h"
#include "engine/scene/reactions.h"
#include "ui/render/inks.h"
#include "ui/widgets/controls.h"

#include <QActionGroup>
#include <QPainter>

namespace atomarium {

namespace {

/// Colours spread evenly along `stops`. Without any, the colour-blind safe set.
QColor paletteColour(const QList<QColor>& stops, size_t index, size_t count) {
    if (stops.isEmpty()) {
        return {distinctColour(index).c_str()};
    }
    const double place = static_cast<double>(index * static_cast<size_t>(stops.size() - 1)) /
                         static_cast<double>(std::max<size_t>(count, 2) - 1);
    const auto before = std::min(static_cast<qsizetype>(place), stops.size() - 2);
    return blend(stops[before], stops[before + 1], place - static_cast<double>(before));
}

} // namespace

LookMenu::LookMenu(Document& document, QWidget* parent)
    : QMenu(tr("&Colours"), parent), document_(document) {
    addColourings();
    addMaps();
    addSection(tr("Species' colours"));
    addPalette("palette-safe", tr("Colour-Blind Safe"), {});
    addPalette("palette-rainbow", tr("Rainbow"),
               {"#f2545b", "#f79d3c", "#eddb4a", "#4fcf6f", "#3aa7f0", "#a56cf0"});
    addPalette("palette-sunset", tr("Sunset"),
               {"#6a3fb5", "#c2459b", "#f2635f", "#faa64b", "#fbe38e"});
    addPalette("palette-ocean", tr("Ocean"),
               {"#3346b8", "#2585d6", "#22b8c2", "#7fe0b8", "#e9f7cf"});
    addPalette("palette-forest", tr("Forest"),
               {"#9a5b32", "#d19a3e", "#c5cf55", "#58ad55", "#1f8070"});
    addPalette("palette-neon", tr("Neon"), {"#ff2e93", "#8a4bff", "#1fd4ff", "#39ff9c", "#f4ff3d"});
    addPalette("palette-pastel", tr("Pastel"),
               {"#f5a3a8", "#f7cf9c", "#b9e3a8", "#9fd0f0", "#cdb1ef"});
}

void LookMenu::addColourings() {
    const std::vector<Choice>& choices = document_.setup().look.parameter("color_by").choices;
    addCommand(this, {"next-colouring", tr("&Next Colouring"), {Qt::Key_C}}, [this, &choices] {
        // Only emitted atoms have an age, which is the last choice.
        const size_t count = choices.size() - (document_.setup().emitters.empty() ? 1 : 0);
        size_t next = (document_.setup().look.choice<size_t>("color_by") + 1) % count;
        if (choices[next].key == "state" && !usesStates(document_.setup(), document_.state())) {
            next = (next + 1) % count;
        }
        document_.setParameter("look.color_by", choices[next].key);
    });
    addSeparator();
    auto* group = new QActionGroup(this);
    for (const Choice& choice : choices) {
        const std::string id = "colour-by-" + choice.key;
        group
            ->addAction(addCommand(
                this, {id.c_str(), tr("Colour by %1").arg(qt(choice.label))},
                [this, &choice] { document_.setParameter("look.color_by", choice.key); }))
            ->setCheckable(true);
    }
    const auto check = [this, group] {
        group->actions().at(document_.setup().look.choice<qsizetype>("color_by"))->setChecked(true);
    };
    connect(&document_, &Document::setupChanged, this, check);
    check();
}

void LookMenu::addMaps() {
    addSeparator();
    auto* group = new QActionGroup(this);
    group->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    const std::array names{tr("Density Map"), tr("Temperature Map"), tr("Flow Map")};
    const std::vector<Choice>& choices = document_.setup().look.parameter("map").choices;
    for (size_t i = 0; i < names.size(); ++i) {
        const Value key = choices[i].key;
        const std::string id = "map-of-" + choices[i].key;
        const auto isShown = [this, key] { return document_.setup().look.value("map") == key; };
        QAction* action =
            group->addAction(addCommand(this, {id.c_str(), names[i]}, [this, key, isShown] {
                document_.setParameter("look.map", isShown() ? Value() : key);
            }));
        action->setCheckable(true);
        connect(&document_, &Document::setupChanged, action,
                [action, isShown] { action->setChecked(isShown()); });
    }
}

void LookMenu::addPalette(const char* id, const QString& name, const QList<QColor>& stops) {
    constexpr int stripes = 4;
    QPixmap swatch(32, 32);
    QPainter painter(&swatch);
    for (int i = 0; i < stripes; ++i) {
        painter.fillRect(i * swatch.width() / stripes, 0, swatch.width(), swatch.height(),
                         paletteColour(stops, static_cast<size_t>(i), stripes));
    }
    painter.end();
    addCommand(this, {id, name}, [this, name, stops] {
        document_.edit(tr("Recolour species: %1").arg(name), [stops](Edit& edit) {
            std::vector<Settings>& species = edit.scene.setup.species;
            for (size_t i = 0; i < species.size(); ++i) {
                species[i].set("color",
                               paletteColour(stops, i, species.size()).name().toStdString());
            }
            edit.scene.setup.look.set("color_by", "species");
        });
    })->setIcon(swatch);
}

} // namespace atomarium
