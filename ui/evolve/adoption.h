#pragma once

#include "ui/document/document.h"

namespace atomarium {

/// How rules that were found come into the open scene.
struct Adoption {
    /// Of its entry in the history, and on the shelf.
    QString label;
    QString name;
    /// Whether the atoms start afresh too.
    bool scatters = false;
};

/// Gives the open scene these rules and shelves them, as one history entry, and runs it.
void adoptAndRun(Document& document, const Adoption& adoption, const Setup& rules);

/// Puts the rules that a scene came with on its empty shelf, before others take their place.
void shelveFirstRules(Scene& scene);

} // namespace atomarium
