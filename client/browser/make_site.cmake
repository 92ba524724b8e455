# cmake -DFILES=LIST -DJAPANESE=FONT -DCYRILLIC=FONT -DLICENCES=FOLDER -DSITE=FOLDER -P make_site.cmake
# Writes index.html, licences.txt, and all else in a folder named after its contents, which a browser may therefore keep
# for good.
cmake_minimum_required(VERSION 3.22)
set(page ${CMAKE_CURRENT_LIST_DIR}/page/index.html)
foreach(file ${page} ${FILES} ${JAPANESE} ${CYRILLIC})
  file(SHA256 ${file} hash)
  string(APPEND hashes ${hash})
endforeach()
string(SHA256 build ${hashes})
string(SUBSTRING ${build} 0 12 build)

file(REMOVE_RECURSE ${SITE})
file(COPY ${FILES} DESTINATION ${SITE}/${build})
file(COPY_FILE ${JAPANESE} ${SITE}/${build}/japanese.otf)
file(COPY_FILE ${CYRILLIC} ${SITE}/${build}/cyrillic.ttf)

file(READ ${CMAKE_CURRENT_LIST_DIR}/../../LICENSE text)
file(WRITE ${SITE}/licences.txt "Gobblenet\n\n${text}\nThe browser client contains the libraries and typefaces below.\n")
file(GLOB licences RELATIVE ${LICENCES} ${LICENCES}/*/*)
foreach(licence IN LISTS licences)
  file(READ ${LICENCES}/${licence} text)
  file(APPEND ${SITE}/licences.txt "\n\n======== ${licence} ========\n\n${text}")
endforeach()

# So that the modules are fetched together, and not each after the one that imports it.
file(GLOB modules RELATIVE ${SITE} ${SITE}/${build}/*.mjs)
list(TRANSFORM modules REPLACE "(.+)" "  <link rel=\"modulepreload\" href=\"\\1\">\n")
list(JOIN modules "" module_links)
configure_file(${page} ${SITE}/index.html @ONLY)
