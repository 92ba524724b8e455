find_package(CLI11 2.1 REQUIRED)

add_library(gobblenet_flags INTERFACE)
target_link_libraries(gobblenet_flags INTERFACE CLI11::CLI11)
