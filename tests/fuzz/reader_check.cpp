#include "tests/fuzz/reader_check.h"

#include "engine/editing/validation.h"
#include "engine/formats/plumbing/zip_archive.h"
#include "engine/simulation/simulation.h"
#include "engine/support/errors.h"

namespace atomarium {
namespace {

/// Checksums would stop random bytes at the door, so plain text is packed first. Form feeds part
/// the entries of a save.
std::string packedFor(const Format& format, std::string_view bytes) {
    StringSink packed;
    if (&format == &mohrSaveFormat() && !isZip(bytes) && !bytes.empty()) {
        std::vector<ZipEntry> entries;
        for (const char* name : {"particles.tsv", "matrix.tsv", "physics.toml"}) {
            const std::string_view entry = bytes.substr(0, bytes.find('\f'));
            bytes.remove_prefix(std::min(bytes.size(), entry.size() + 1));
            if (!entry.empty()) {
                entries.push_back({name, std::string(entry)});
            }
        }
        entries.push_back({"img.png", ""});
        writeZip(entries, packed);
        return packed.text;
    }
    return std::string(bytes);
}

std::optional<Scene> sceneOrRefusal(const Format& format, std::string_view bytes) {
    try {
        for (const Format* other : allFormats()) {
            other->recognises(bytes);
        }
        Scene scene = format.read(bytes).scene;
        validate(scene);
        return scene;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

const Format& readerNamed(std::string_view name) {
    for (const Format* format : allFormats()) {
        if (format->name == name) {
            return *format;
        }
    }
    throw std::logic_error("There is no such format.");
}

void checkReader(const Format& format, std::string_view bytes) {
    const std::optional<Scene> scene = sceneOrRefusal(format, packedFor(format, bytes));
    if (!scene || scene->state.size() > 100 || scene->setup.species.size() > 16) {
        return;
    }
    StringSink saved;
    jsonFormat().write(*scene, saved);
    if (checksum(openScene(saved.text).scene.state) != checksum(scene->state)) {
        throw std::logic_error("Saving changed the atoms.");
    }
    if (!scene->setup.emitters.empty()) {
        return; // A valid emitter may make millions of atoms.
    }
    try {
        Simulation simulation(scene->setup, scene->state);
        simulation.advance(2);
        simulation.measure();
    } catch (const Error&) {
        return;
    }
}

} // namespace atomarium
