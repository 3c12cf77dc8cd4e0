#include "engine/experiments/atlas.h"
#include "app/commands.h"
#include "app/console.h"
#include "app/progress.h"
#include "engine/editing/shelf_edits.h"
#include "engine/experiments/trial.h"
#include "engine/support/errors.h"
#include "ui/render/picture.h"
#include "ui/render/scene/portrait.h"

#include <QPainter>

#include <atomic>

namespace atomarium {
namespace {

constexpr QSize atlasTile(360, 270);
constexpr int atlasGap = 4;

QImage sheetOf(const Atlas& atlas) {
    const auto columns = static_cast<int>(columnsOfAtlas(atlas.plan().count));
    const int rows = (static_cast<int>(atlas.worlds().size()) + columns - 1) / columns;
    const QSize cell = atlasTile + QSize(atlasGap, atlasGap);
    QImage sheet(columns * cell.width() + atlasGap, rows * cell.height() + atlasGap,
                 QImage::Format_RGB32);
    const QColor paper(0x3a3f47);
    sheet.fill(paper);
    QPainter painter(&sheet);
    QFont font = painter.font();
    font.setPixelSize(14);
    painter.setFont(font);
    painter.setPen(Qt::white);
    for (int place = 0; const Atlas::World& world : atlas.worlds()) {
        const QPoint corner(atlasGap + place % columns * cell.width(),
                            atlasGap + place / columns * cell.height());
        painter.drawImage(corner, Portrait::of(world.scene, atlasTile));
        const QRect badge(corner, QSize(28, 19));
        painter.fillRect(badge, paper);
        painter.drawText(badge, Qt::AlignCenter, QString("%1").arg(place++, 2, 10, QChar('0')));
    }
    return sheet;
}

void makeAtlasFolder(const AtlasOptions& options) {
    const std::filesystem::path folder = options.out;
    std::error_code error;
    if (options.out == "-" || options.out.empty()) {
        throw InputError(Console::tr("An atlas has many files, so --out must name a folder."));
    }
    for (size_t place = 0; place < options.count; ++place) {
        checkOutputPath("--out", folder / atlasFileName(place), {options.scene.source});
    }
    if (std::filesystem::create_directories(folder, error); error) {
        throw WriteError(Console::tr("Cannot make the folder {0}: {1}"), options.out,
                         error.message());
    }
    std::ignore = OutputFile(folder / "atlas.csv"); // A bad path fails before the work.
}

void writeAtlas(const Atlas& atlas, Scene scene, const std::filesystem::path& folder) {
    scene.experiment.reset(); // It tells of other rules.
    for (size_t place = 0; const Atlas::World& world : atlas.worlds()) {
        Scene found = scene;
        recallRules(found.setup, world.scene.setup);
        OutputFile file(folder / atlasFileName(place++));
        tell(atomsFormat().write(found, file));
        file.commit();
    }
    OutputFile table(folder / "atlas.csv");
    table.write(atlas.table());
    table.commit();
    OutputFile picture(folder / "atlas.png");
    writePng(sheetOf(atlas), picture);
    std::error_code ignored;
    if (const std::string next = atlasFileName(atlas.worlds().size());
        std::filesystem::exists(folder / next, ignored)) {
        tell(Remarks{fillIn(
            Console::tr("The files from {0} on are older, and no part of this atlas."), next)});
    }
}

} // namespace

void atlasCommand(const AtlasOptions& options) {
    if (options.trials < options.count) {
        throw InputError(
            Console::tr("--trials is {0}, but must be at least --count, which is {1}."),
            options.trials, options.count);
    }
    if (options.steps < 1) {
        throw InputError(Console::tr("--steps must be at least 1, or no world could be judged."));
    }
    const Scene scene = options.scene.load();
    checkRulesCanBeTried(scene);
    Atlas atlas(
        options.atoms ? trialScene(scene, *options.atoms) : scene,
        {options.count, options.trials, options.steps, options.near, options.scene.hardware()});
    makeAtlasFolder(options);

    const InterruptionWatch interruption;
    ProgressLine line;
    std::atomic<size_t> tried = 0;
    atlas.search(
        interruption.token(), [&] { ++tried; },
        [&](double share) {
            line.show(fillIn(Console::tr("{0} of {1} trials done"), tried.load(), options.trials),
                      share);
        });
    line.clear();

    const Atlas::Tally tally = atlas.tally();
    tell(fillIn(Console::tr("{0} worlds from {1} trials, of which {2} were dead and {3} blew up"),
                atlas.worlds().size(), tally.tried, tally.dead, tally.blownUp));
    if (atlas.worlds().empty()) {
        throw Error(
            tally.tried < options.trials
                ? Console::tr("Interrupted before a world was found, so nothing was written.")
                : Console::tr("No world was alive, so nothing was written."));
    }
    writeAtlas(atlas, scene, options.out);
    if (tally.tried < options.trials) {
        throw Interruption(Console::tr("Interrupted. The folder holds the atlas so far."));
    }
    if (atlas.worlds().size() < options.count) {
        tell(Remarks{Console::tr("Too few worlds were alive and different to fill the atlas. Try "
                                 "more trials or more atoms, or unlock a species.")});
    }
}

} // namespace atomarium
