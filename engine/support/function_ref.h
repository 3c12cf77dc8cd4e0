#pragma once

#include <concepts>
#include <type_traits>

namespace atomarium {

template <class Signature>
class FunctionRef;

/// A borrowed callable. Unlike std::function it never allocates, which matters in a step that
/// takes a microsecond.
template <class Result, class... Arguments>
class FunctionRef<Result(Arguments...)> {
public:
    template <std::invocable<Arguments...> Callable>
    FunctionRef(const Callable& callable)
        : callable_(&callable), call_([](const void* target, Arguments... arguments) -> Result {
              return (*static_cast<const Callable*>(target))(arguments...);
          }) {}

    Result operator()(Arguments... arguments) const { return call_(callable_, arguments...); }

private:
    const void* callable_;
    Result (*call_)(const void*, Arguments...);
};

} // namespace atomarium
