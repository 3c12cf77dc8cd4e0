#pragma once

#include <string>

namespace CLI {
class App;
}

namespace atomarium {

/// The command line as a table, from which the man page and bash completion are made. A line has
/// five fields with tabs between them: the command, the option, its value's name, the words that
/// the value may be, and the help. A command's own line has no option, and the program's own
/// options have no command. A line break in the help is written as \n.
std::string optionTable(const CLI::App& app);

} // namespace atomarium
