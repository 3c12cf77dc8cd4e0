#include "ui/gallery/catalogue.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/notes_text.h"

#include <QCoreApplication>

#include <array>

namespace atomarium {
namespace {

struct GroupStart {
    /// The group runs from this example to the next group's first.
    std::string_view firstExample;
    const char* title;
    const char* credit;
};

constexpr auto groupStarts = std::to_array<GroupStart>({
    {"palette", QT_TRANSLATE_NOOP("Examples", "Atomic Clusters"),
     QT_TRANSLATE_NOOP("Examples", "By ciphrd, 2020")},
    {"shay-lattice", QT_TRANSLATE_NOOP("Examples", "Shay's molecule"),
     QT_TRANSLATE_NOOP("Examples", "By Greg Shay, 1988")},
    {"piston", QT_TRANSLATE_NOOP("Examples", "Crystals, liquids and gases"),
     QT_TRANSLATE_NOOP("Examples", "Potentials by John Lennard-Jones and Philip Morse")},
    {"quasicrystal", QT_TRANSLATE_NOOP("Examples", "Laws of your own"),
     QT_TRANSLATE_NOOP("Examples", "Each is one typed formula")},
    {"step-1-friction", QT_TRANSLATE_NOOP("Examples", "Five steps toward Clusters"),
     QT_TRANSLATE_NOOP("Examples", "After Jeffrey Ventrella")},
    {"chase", QT_TRANSLATE_NOOP("Examples", "Clusters"),
     QT_TRANSLATE_NOOP("Examples", "By Jeffrey Ventrella")},
    {"cells", QT_TRANSLATE_NOOP("Examples", "Particle Life"),
     QT_TRANSLATE_NOOP("Examples", "By Tom Mohr")},
    {"hunars-cells", QT_TRANSLATE_NOOP("Examples", "More kinds of life"),
     QT_TRANSLATE_NOOP("Examples", "After Hunar Ahmad, Thomas Schmickl and Tamás Vicsek")},
    {"atlas-worlds", QT_TRANSLATE_NOOP("Examples", "Discovery"),
     QT_TRANSLATE_NOOP("Examples", "The atlas, the shelf and creatures")},
    {"pulsating-eye", QT_TRANSLATE_NOOP("Examples", "Swarm Chemistry"),
     QT_TRANSLATE_NOOP("Examples", "By Hiroki Sayama")},
    {"swimmers", QT_TRANSLATE_NOOP("Examples", "Self-propelled discs"),
     QT_TRANSLATE_NOOP("Examples", "After Yaouen Fily and Cristina Marchetti")},
    {"lenia-creature", QT_TRANSLATE_NOOP("Examples", "Particle Lenia"),
     QT_TRANSLATE_NOOP("Examples",
                       "By Alexander Mordvintsev, Eyvind Niklasson and Ettore Randazzo")},
    {"fly-through", QT_TRANSLATE_NOOP("Examples", "Film"),
     QT_TRANSLATE_NOOP("Examples", "Shots, melted bodies and a word")},
    {"rectangles", QT_TRANSLATE_NOOP("Examples", "Rods, fountains and blobs"),
     QT_TRANSLATE_NOOP("Examples", "Classics of computer animation")},
    {"attractors", QT_TRANSLATE_NOOP("Examples", "Attractors and orbits"),
     QT_TRANSLATE_NOOP("Examples", "Classics of computer animation")},
    {"salt", QT_TRANSLATE_NOOP("Examples", "Molecules"),
     QT_TRANSLATE_NOOP("Examples", "Lennard-Jones atoms with links, angles and charges")},
    {"replicator", QT_TRANSLATE_NOOP("Examples", "Reactions"),
     QT_TRANSLATE_NOOP("Examples", "The replicator is by Tim Hutton, 2002")},
});

QString inUsersLanguage(const QString& words) {
    return QCoreApplication::translate("Examples", words.toUtf8().constData());
}

} // namespace

const std::vector<ExampleGroup>& exampleGroups() {
    static const std::vector<ExampleGroup> groups = [] {
        std::vector<ExampleGroup> found;
        ExampleGroup lessons{
            inUsersLanguage(QT_TRANSLATE_NOOP("Examples", "Lessons")),
            inUsersLanguage(QT_TRANSLATE_NOOP("Examples", "With notes and controls, for a class"))};
        size_t placeOfLessons = 0;
        for (Example example : examples()) {
            const auto* start =
                std::ranges::find(groupStarts, example.name, &GroupStart::firstExample);
            if (start != groupStarts.end()) {
                found.push_back({inUsersLanguage(start->title), inUsersLanguage(start->credit)});
            }
            example.title = inUsersLanguage(example.title);
            example.notes = summaryOfNotes(inUsersLanguage(example.notes));
            placeOfLessons = example.isLesson ? found.size() : placeOfLessons;
            ExampleGroup& group = example.isLesson ? lessons : found.at(found.size() - 1);
            group.examples.push_back(std::move(example));
        }
        found.insert(found.begin() + static_cast<ptrdiff_t>(placeOfLessons), std::move(lessons));
        return found;
    }();
    return groups;
}

QString sourceOf(const Example& example) {
    return qt(std::string(examplePrefix) + example.name);
}

QString thumbnailOf(const Example& example) {
    return ":/thumbnails/" + qt(example.name) + ".png";
}

void translateExample(Setup& setup) {
    for (const char* key : {"title", "notes"}) {
        setup.general.set(key, inUsersLanguage(qt(setup.general.text(key))).toStdString());
    }
    for (Settings& control : setup.controls) {
        control.set("label", inUsersLanguage(qt(control.text("label"))).toStdString());
    }
    if (!setup.general.flag("lesson")) {
        return;
    }
    // Students read these names in the charts.
    for (std::vector<Settings>* list : {&setup.species, &setup.obstacles, &setup.zones}) {
        for (Settings& named : *list) {
            named.set("name", inUsersLanguage(qt(named.text("name"))).toStdString());
        }
    }
}

} // namespace atomarium
