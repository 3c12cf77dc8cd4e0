#include "engine/formats/opening.h"

#include "engine/editing/fill.h"
#include "engine/formats/native/scene_file.h"
#include "engine/formats/plumbing/gzip.h"
#include "engine/formats/plumbing/imported_atoms.h"
#include "engine/scene/box.h"
#include "engine/scene/coulomb.h"
#include "engine/support/errors.h"

#include "engine/formats/overrides.h"
#include "engine/formats/plumbing/frames.h"
#include <algorithm>

namespace atomarium {
namespace {

/// An assumed law must not keep a file from opening.
void settleLaw(Draft& draft, const Law* law) {
    if (law && law != draft.scene.setup.law) {
        adoptLaw(draft.scene, *law);
        draft.scene.state.time =
            static_cast<double>(draft.scene.state.step) * draft.scene.setup.timeStep();
        return;
    }
    Setup& setup = draft.scene.setup;
    const Box box(setup.box);
    if (const double half = std::min(box.width, box.height) / 2;
        box.periodic() && half < setup.reach()) {
        setup.rules.set("cutoff", half, "law.");
    }
    draft.remarks.push_back(
        fillIn(Text::tr("The file has no law, so it gets {0} with cutoff {1:.6g} and dt {2}."),
               setup.law->name, setup.reach(), setup.timeStep()));
}

/// What can be trusted of a file that was cut short: its whole frames, if it is one of frames.
std::string_view usablePart(std::string_view bytes) {
    for (const Format* format : allFormats()) {
        const std::string_view whole = format == &shayStreamFormat() ? bytes : wholeLines(bytes);
        if (format->skipFrame && format->recognises(whole) && format->skipFrame(whole, {})) {
            return whole;
        }
    }
    failAsCutShort();
}

void remarkOnAtomsOutside(const Scene& scene, Remarks& remarks) {
    const Box box(scene.setup.box);
    size_t outside = 0;
    for (size_t i = 0; i < scene.state.size() && box.hasHardWalls(); ++i) {
        outside += scene.state.pinned[i] == 0 &&
                           box.withinHardWalls(scene.state.position(i)) != scene.state.position(i)
                       ? 1
                       : 0;
    }
    if (outside > 0) {
        remarks.push_back(
            fillIn(Text::tr("{0} of the atoms lie outside the box, which spans 0 to {1} and 0 to "
                            "{2}. The first step puts them on its walls."),
                   outside, box.width, box.height));
    }
}

/// The laws of artificial life have always known the nearest image only. A physicist expects all.
void remarkOnSmallBox(const Setup& setup, Remarks& remarks) {
    if (setup.law->conservesEnergy && reachesSecondImages(setup)) {
        remarks.push_back(fillIn(
            Text::tr("The periodic box is less than twice as large as the law reaches, which is "
                     "{0:.6g}. Each atom feels only the nearest image of each other, so energy and "
                     "pressure differ from those of a larger sample."),
            setup.reach()));
    }
}

void locatePictures(Draft& draft, const std::filesystem::path& folder) {
    for (Settings& fill : draft.fills) {
        if (!fill.text("picture").empty()) {
            fill.set("picture", (folder / fill.text("picture")).string());
        }
    }
}

void applyFills(Draft& draft) {
    size_t wanted = draft.scene.state.size();
    for (const Settings& fill : draft.fills) {
        wanted += fill.isSet("count") ? fill.count("count") : 0;
    }
    if (wanted > limits::atoms) {
        throw InputError(Text::tr("A scene holds at most {0} atoms."), limits::atoms);
    }
    const std::vector<size_t> counts = applyFills(draft.scene, draft.fills);
    for (size_t i = 0; i < counts.size(); ++i) {
        const Settings& fill = draft.fills[i];
        const size_t added = counts[i];
        if (!fill.isSet("count") && added == 0) {
            draft.remarks.push_back(fillIn(
                Text::tr("fill.{0} has no room, and adds no atoms. Its places lie outside the "
                         "box or on other atoms, or its region is too small for the spacing."),
                i));
        } else if (fill.isSet("count") && added < fill.count("count")) {
            draft.remarks.push_back(fillIn(
                fill.isSet("stamp") ? Text::tr("fill.{0} has room for only {1} of its {2} stamps.")
                                    : Text::tr("fill.{0} has room for only {1} of its {2} atoms."),
                i, added, fill.count("count")));
        }
    }
}

OpenedScene openBytes(std::string_view bytes, std::span<const std::string> overrides,
                      const Law* law, const std::filesystem::path& folder,
                      FunctionRef<void()> whenUnpacked) {
    // Any format may be compressed, as LAMMPS's often are.
    const bool packed = isGzip(bytes);
    Unpacked unpacked = packed ? gunzipAsFarAsItGoes(bytes) : Unpacked();
    if (packed) {
        whenUnpacked();
    }
    const std::string_view content = unpacked.cutShort ? usablePart(unpacked.text)
                                     : packed          ? std::string_view(unpacked.text)
                                                       : bytes;
    const Format& format = formatOf(content);
    Draft draft = packed && &format == &jsonFormat() ? readUnpackedScene(std::move(unpacked.text))
                                                     : format.read(content);
    if (unpacked.cutShort) {
        draft.remarks.push_back(Text::tr("The compressed data ends too early, as it does when a "
                                         "run is stopped. The frames before that are whole."));
    }
    if (draft.lawAssumed) {
        settleLaw(draft, law);
    } else if (law && law != draft.scene.setup.law) {
        draft.remarks.push_back(
            fillIn(Text::tr("The file keeps its own law, {0}, and does not get {1}."),
                   draft.scene.setup.law->name, law->name));
    }
    locatePictures(draft, folder); // Not those of overrides, which are typed in a shell.
    applyOverrides(draft, overrides);
    remarkOnAtomsOutside(draft.scene, draft.remarks);
    remarkOnSmallBox(draft.scene.setup, draft.remarks);
    if (const std::string remark = coulombRemark(draft.scene.setup); !remark.empty()) {
        draft.remarks.push_back(remark);
    }
    applyFills(draft);
    applyCameraOverrides(draft.scene, overrides);
    return {std::move(draft.scene), packed && format.native ? &atomsFormat() : &format,
            std::move(draft.remarks), draft.lawAssumed && !law};
}

} // namespace

OpenedScene openScene(std::string_view bytes, std::span<const std::string> overrides,
                      const Law* law, const std::filesystem::path& folder) {
    return openBytes(bytes, overrides, law, folder, [] {});
}

OpenedScene openOwnedScene(std::string bytes, std::span<const std::string> overrides,
                           const Law* law, const std::filesystem::path& folder) {
    return openBytes(bytes, overrides, law, folder, [&] { std::string().swap(bytes); });
}

} // namespace atomarium
