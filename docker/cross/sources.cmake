# The sources of every library that a cross build compiles: Debian 13's copies of the upstream releases.

# unpack_source(NAME): fetches it into SOURCE_CACHE unless it is there, installs its licence, and sets
# NAME_dir and NAME_version.
function(unpack_source name)
  list(GET ${name}_source 0 version)
  list(GET ${name}_source 1 path)
  list(GET ${name}_source 2 checksum)
  set(archive ${SOURCE_CACHE}/${checksum})
  # A release moves to the second address when its support ends. The checksum makes plain HTTP safe.
  foreach(mirror http://deb.debian.org/debian http://archive.debian.org/debian)
    if(NOT EXISTS ${archive})
      file(DOWNLOAD ${mirror}/pool/main/${path} ${PROJECT_BINARY_DIR}/download INACTIVITY_TIMEOUT 60 STATUS status)
      file(SHA256 ${PROJECT_BINARY_DIR}/download found)
      if(found STREQUAL checksum)
        file(RENAME ${PROJECT_BINARY_DIR}/download ${archive})
      else()
        list(GET status 1 cause)
        string(REPLACE "\"No error\"" "wrong checksum" cause ${cause})
        string(APPEND failures " ${mirror}/pool/main/${path}: ${cause}\n")
      endif()
    endif()
  endforeach()
  if(NOT EXISTS ${archive})
    message(FATAL_ERROR "${name} could not be fetched.\n${failures}Check the network, or save that file as ${archive}.")
  endif()
  file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${PROJECT_BINARY_DIR}/sources/${name})
  file(GLOB folder ${PROJECT_BINARY_DIR}/sources/${name}/*)
  file(GLOB licences ${folder}/LICENSE* ${folder}/license* ${folder}/COPYING*)
  install(FILES ${licences} DESTINATION licences/${name})
  set(${name}_dir ${folder} PARENT_SCOPE)
  set(${name}_version ${version} PARENT_SCOPE)
endfunction()

# The version, the path in Debian's pool, and the SHA-256.
set(protobuf_source 3.21.12 p/protobuf/protobuf_3.21.12.orig.tar.gz
  930c2c3b5ecc6c9c12615cf5ad93f1cd6e12d0aba862b572e076259970ac3a53)
set(pugixml_source 1.14 p/pugixml/pugixml_1.14.orig.tar.gz
  610f98375424b5614754a6f34a491adbddaaec074e9044577d965160ec103d2e)
set(qrcodegen_source 1.8.0 q/qr-code-generator/qr-code-generator_1.8.0.orig.tar.gz
  2ec0a4d33d6f521c942eeaf473d42d5fe139abcfa57d2beffe10c5cf7d34ae60)
set(sodium_source 1.0.18 libs/libsodium/libsodium_1.0.18.orig.tar.gz
  d59323c6b712a1519a5daf710b68f5e7fde57040845ffec53850911f10a5d4f4)
set(utf8proc_source 2.9.0 u/utf8proc/utf8proc_2.9.0.orig.tar.gz
  18c1626e9fc5a2e192311e36b3010bfc698078f692888940f1fa150547abb0c1)
set(zlib_source 1.3.1 z/zlib/zlib_1.3.dfsg%2breally1.3.1.orig.tar.gz
  60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb)
set(zstd_source 1.5.7 libz/libzstd/libzstd_1.5.7%2bdfsg.orig.tar.xz
  0c092ef267edce57ba7f3f2645c861f72eaf5e76273c6c3632869423464b90a5)
