#pragma once

#include "engine/formats/opening.h"

#include <QString>

namespace atomarium {

inline constexpr std::string_view examplePrefix = "example:";

struct Example {
    std::string name;
    QString title;
    QString notes;
    const Law* law;
    bool isLesson = false;
};

/// The built-in scenes, in the order of the menu.
const std::vector<Example>& examples();

/// The bytes of a file, or of `example:NAME`. Throws an InputError with the cause.
std::string readSource(const std::string& source);

/// Opens a file, or `example:NAME`. Throws an InputError that names the source and the cause.
/// `law` is for a file with atoms and no law.
OpenedScene loadScene(const std::string& source, std::span<const std::string> overrides = {},
                      const Law* law = nullptr);

/// The bytes of a file in the program's resources.
std::string readResource(const QString& path);

} // namespace atomarium
