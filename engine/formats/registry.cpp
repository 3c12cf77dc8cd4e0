#include "engine/formats/registry.h"

#include "engine/formats/plumbing/lines.h"

namespace atomarium {

std::span<const Format* const> allFormats() {
    // The stream stands before the texts, since its bytes can spell the start of any of them.
    // Concord's models are JSON too, so they stand before ours.
    static const std::array formats{&atomsFormat(),       &shayStreamFormat(), &concordFormat(),
                                    &jsonFormat(),        &mohrSaveFormat(),   &lammpsDumpFormat(),
                                    &lammpsDataFormat(),  &schroederFormat(),  &xyzFormat(),
                                    &swarmRecipeFormat(), &atomTableFormat(),  &mohrMatrixFormat(),
                                    &hunarModelFormat(),  &shayTextFormat()};
    return formats;
}

const Format& formatOf(std::string_view bytes) {
    if (trimmed(withoutByteOrderMark(bytes)).empty()) {
        throw InputError(Text::tr("The file is empty."));
    }
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        throw InputError(Text::tr("The file is UTF-16 text. Save it as UTF-8."));
    }
    std::vector<std::string> readable;
    for (const Format* format : allFormats()) {
        if (format->recognises(bytes)) {
            return *format;
        }
        readable.push_back(format->label);
    }
    if (trimmed(headOf(bytes)).starts_with("```")) {
        throw InputError(Text::tr("The text stands in a code fence. Delete the lines with ```."));
    }
    throw InputError(Text::tr("The file is of no kind that Atomarium reads: {0}. A table needs a "
                              "header with x and y."),
                     joined(readable));
}

const Format& outputFormat(const std::filesystem::path& path, std::string_view name) {
    const std::string extension = lowerCase(path.extension().string());
    std::vector<std::string> names;
    std::vector<std::string> extensions;
    for (const Format* format : allFormats()) {
        if (!format->write) {
            if (format->name == name) {
                throw InputError(Text::tr("The format {0} can be read, but not written."), name);
            }
            continue;
        }
        if (name.empty() ? !extension.empty() && (format->extension == extension ||
                                                  format->otherExtension == extension)
                         : format->name == name) {
            return *format;
        }
        names.push_back(format->name);
        if (!format->extension.empty()) {
            extensions.push_back(format->extension);
        }
    }
    if (!name.empty()) {
        throw InputError(Text::tr("Unknown format \"{0}\". There are {1}."), excerpt(name),
                         joined(names));
    }
    throw InputError(
        Text::tr("The name {0} does not tell its format. End it in one of {1}, or give "
                 "--format with one of {2}."),
        path.string(), joined(extensions), joined(names));
}

} // namespace atomarium
