cmake_minimum_required(VERSION 3.22)
project(Heat LANGUAGES CXX)

find_package(Atomarium 0.1 REQUIRED)
add_executable(heat heat.cpp)
target_link_libraries(heat PRIVATE Atomarium::engine)
