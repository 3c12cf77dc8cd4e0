#include "engine/formats/format.h"

#include "engine/editing/fill.h"
#include "engine/formats/json_values.h"
#include "engine/scene/key_path.h"
#include "engine/support/errors.h"

#include <algorithm>
#include <cctype>

namespace atomarium {
namespace {

const Format& formatOf(std::string_view bytes) {
    if (withoutByteOrderMark(bytes).find_first_not_of(" \t\r\n") == std::string_view::npos) {
        throw InputError(Text::tr("The file is empty."));
    }
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        throw InputError(Text::tr("The file is UTF-16 text. Save it as UTF-8."));
    }
    std::vector<std::string> readable;
    for (const Format* format : allFormats()) {
        if (format->read && format->recognises(bytes)) {
            return *format;
        }
        if (format->read) {
            readable.push_back(format->label);
        }
    }
    throw InputError(Text::tr("The file is of no kind that Atomarium reads: {0}."),
                     joined(readable));
}

void applyOverride(Setup& setup, std::string_view assignment) {
    const size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        throw InputError(Text::tr("\"{0}\" must have the form KEY=VALUE."), excerpt(assignment));
    }
    const std::string_view path = assignment.substr(0, equals);
    setValueAt(setup, path,
               valueFromText(parameterAt(setup, path), assignment.substr(equals + 1), path));
}

} // namespace

std::span<const Format* const> allFormats() {
    static const std::array formats{&atomsFormat(), &jsonFormat(), &atomTableFormat(),
                                    &shayTextFormat()};
    return formats;
}

const Format& outputFormat(const std::filesystem::path& path, std::string_view name) {
    std::string extension = path.extension().string();
    std::ranges::transform(extension, extension.begin(),
                           [](unsigned char letter) { return std::tolower(letter); });
    std::vector<std::string> names;
    std::vector<std::string> extensions;
    for (const Format* format : allFormats()) {
        if (name.empty() ? !extension.empty() && format->extension == extension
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

OpenedScene openScene(std::string_view bytes, std::span<const std::string> overrides) {
    const Format& format = formatOf(bytes);
    Draft draft = format.read(bytes);
    for (const std::string& assignment : overrides) {
        applyOverride(draft.scene.setup, assignment);
    }
    validate(draft.scene);
    for (size_t i = 0; i < draft.fills.size(); ++i) {
        const Settings& fill = draft.fills[i];
        const size_t added = applyFill(draft.scene, fill, fmt::format("fill.{}.", i)).size();
        if (fill.isSet("count") && added < fill.count("count")) {
            draft.remarks.push_back(
                fillIn(Text::tr("fill.{0} has room for only {1} of its {2} atoms."), i, added,
                       fill.count("count")));
        }
    }
    return {std::move(draft.scene), &format, std::move(draft.remarks)};
}

Remarks saveScene(const Scene& scene, const std::filesystem::path& path, const Format& format) {
    OutputFile file(path);
    Remarks remarks = format.write(scene, file);
    file.commit();
    return remarks;
}

} // namespace atomarium
