cmake_minimum_required(VERSION 3.22)
project(Atomarium VERSION 0.1.0 DESCRIPTION "A desktop lab for 2D particle worlds" LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 48 CACHE STRING "Files compiled together in a unity build")
# With the compiler's macros defined, moc 6.4 reads the standard library's concepts and fails.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

option(ATOMARIUM_WERROR "Treat compiler warnings as errors" OFF)
# Parameter tables leave out most fields on purpose.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers
                    $<$<BOOL:${ATOMARIUM_WERROR}>:-Werror>)
# A multiply and add fused in a loop's body but not in its tail would make an atom's result depend
# on its place in memory.
add_compile_options(-ffp-contract=off)

set(ATOMARIUM_SANITIZE "" CACHE STRING "Sanitizers to build with: address,undefined or thread")
option(ATOMARIUM_FUZZ "Build a libFuzzer program for each reader (needs clang)" OFF)
if(ATOMARIUM_SANITIZE)
    add_compile_options(-fsanitize=${ATOMARIUM_SANITIZE} -fno-sanitize-recover=all -O1 -g1
                        -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${ATOMARIUM_SANITIZE})
    # Kernels for this machine alone, since instrumenting every instruction set takes minutes.
    add_compile_options(-march=native -DHWY_COMPILE_ONLY_STATIC)
endif()
if(ATOMARIUM_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

include(cmake/targets.cmake)

option(ATOMARIUM_WINDOW "Build the program, which needs Qt, and not only the engine" ON)
add_subdirectory(engine)
add_subdirectory(library)
if(ATOMARIUM_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Svg LinguistTools)
    add_subdirectory(ui)
    add_subdirectory(app)
endif()
option(ATOMARIUM_PYTHON "Build the Python module" ON)
if(ATOMARIUM_PYTHON)
    # The system's own interpreter is the one that its packages, such as NumPy, are for.
    find_program(Python_EXECUTABLE python3 HINTS /usr/bin)
    find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
    add_subdirectory(python)
endif()
add_subdirectory(packaging)

option(BUILD_TESTING "Build the tests and the benchmarks" ON)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests/bits)
    if(NOT CMAKE_CROSSCOMPILING)
        add_subdirectory(tests/benchmarks/gpu)
    endif()
    if(ATOMARIUM_WINDOW)
        add_subdirectory(tests)
    endif()
    if(ATOMARIUM_PYTHON)
        add_subdirectory(tests/python)
    endif()
endif()
