#pragma once

#include "ui/document/scene_source.h"

namespace atomarium {

/// Examples that belong together, with their words in the user's language.
struct ExampleGroup {
    QString title;
    /// Whose system the examples show.
    QString credit;
    std::vector<Example> examples;
};

const std::vector<ExampleGroup>& exampleGroups();

/// What `FileController::open` takes.
QString sourceOf(const Example& example);
/// The resource that shows the scene once it has developed.
QString thumbnailOf(const Example& example);

/// Puts the title and the notes of an example that has been read into the user's language.
void translateExample(Setup& setup);

} // namespace atomarium
