#pragma once

#include "engine/scene/setup.h"

#include <QString>

#include <vector>

namespace atomarium {

struct NamedPath {
    std::string path;
    /// The heading that it stands under, such as a species' name.
    QString section;
    QString label;
};

/// Every number, flag and choice of the scene that changes a run. Matrices come cell by cell.
std::vector<NamedPath> parameterPaths(const Setup& setup);
/// A short name for a parameter, for a list or an axis.
QString labelOfPath(const Setup& setup, const std::string& path);

} // namespace atomarium
