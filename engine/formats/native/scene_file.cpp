#include "engine/formats/native/scene_file.h"

#include "engine/formats/native/formats.h"
#include "engine/formats/plumbing/gzip.h"
#include "engine/formats/plumbing/lines.h"

#include <sys/mman.h>
#include <unistd.h>

namespace atomarium {
namespace {

/// A title and a matrix may start with a bracket too, so a list counts only if it holds an object
/// or is one flat line.
bool isJson(std::string_view bytes) {
    const std::string_view text = trimmed(withoutByteOrderMark(bytes));
    const bool isList = text.starts_with('[') && text.ends_with(']') &&
                        (text.find('{') != std::string_view::npos ||
                         text.find_first_of("[\r\n", 1) == std::string_view::npos);
    return isList || text.starts_with('{') || text.starts_with("/*") ||
           (text.starts_with("//") && headOf(text).find('{') != std::string_view::npos);
}

Draft readSceneText(std::string_view text, const std::function<void(size_t)>& whenPassed) {
    LinkReader links;
    const std::shared_ptr<const Json> root =
        parseJson(text, {"links", [&](const Json& item) { links.take(item); }}, whenPassed);
    whenPassed(text.size());
    return readSceneJson(*root, std::move(links));
}

/// Gives the whole pages among the first `bytes` back to the system. What they held is lost.
void forgetStartOf(std::string& text, size_t bytes) {
    const auto page = static_cast<size_t>(sysconf(_SC_PAGESIZE));
    void* start = text.data();
    if (std::align(page, page, start, bytes)) {
        madvise(start, bytes - bytes % page, MADV_DONTNEED);
    }
}

} // namespace

Draft readUnpackedScene(std::string text) {
    return readSceneText(text, [&](size_t passed) {
        passed == text.size() ? std::string().swap(text) : forgetStartOf(text, passed);
    });
}

const Format& jsonFormat() {
    static const Format format{
        .name = "json",
        .label = Text::tr("Atomarium scene as text"),
        .extension = ".json",
        .native = true,
        .recognises = isJson,
        .read = [](std::string_view bytes) { return readSceneText(bytes, [](size_t) {}); },
        .write = [](const Scene& scene,
                    Sink& sink) { return writeSceneJson(scene, ColumnStyle::Decimal, sink); },
    };
    return format;
}

const Format& atomsFormat() {
    static const Format format{
        .name = "atoms",
        .label = Text::tr("Atomarium scene"),
        .extension = ".atoms",
        .native = true,
        .recognises = isGzip,
        .read = [](std::string_view bytes) { return readUnpackedScene(gunzip(bytes)); },
        .write =
            [](const Scene& scene, Sink& sink) {
                // Long columns are noise, but the lines of links repeat each other.
                const size_t atoms = scene.state.size();
                GzipSink compressed(sink,
                                    atoms >= longColumn && scene.state.links.size() < atoms / 2);
                Remarks remarks = writeSceneJson(scene, ColumnStyle::Base64IfLong, compressed);
                compressed.finish();
                return remarks;
            },
    };
    return format;
}

} // namespace atomarium
