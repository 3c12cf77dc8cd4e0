#include "engine/formats/scene_file.h"

#include "engine/formats/gzip.h"
#include "engine/support/text.h"

namespace atomarium {

const Format& jsonFormat() {
    static const Format format{
        .name = "json",
        .label = Text::tr("Atomarium scene as text"),
        .extension = ".json",
        .native = true,
        .recognises =
            [](std::string_view bytes) {
                const std::string_view text = withoutByteOrderMark(bytes);
                const size_t first = text.find_first_not_of(" \t\r\n");
                return first != std::string_view::npos &&
                       std::string_view("{[/").find(text[first]) != std::string_view::npos;
            },
        .read = readSceneJson,
        .write =
            [](const Scene& scene, Sink& sink) {
                writeSceneJson(scene, ColumnStyle::Decimal, sink);
                return Remarks();
            },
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
        .read = [](std::string_view bytes) { return readSceneJson(gunzip(bytes)); },
        .write =
            [](const Scene& scene, Sink& sink) {
                GzipSink compressed(sink, scene.state.size() >= longColumn);
                writeSceneJson(scene, ColumnStyle::Base64IfLong, compressed);
                compressed.finish();
                return Remarks();
            },
    };
    return format;
}

} // namespace atomarium
