#pragma once

#include <QString>

namespace atomarium {

/// Works in a window until it is killed. With the `moment` "edit" it says "ready" in the middle of
/// a drag, once an autosave holds three more atoms. With "save" it saves over and over. An empty
/// `path` starts an untitled scene.
int workUntilKilled(const QString& moment, const QString& path);

} // namespace atomarium
