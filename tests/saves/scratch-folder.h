#pragma once

/* Moves to a new, empty folder, which goes with its files when the test ends. */
void enter_scratch_folder (void);
/* Removes a file or a folder with all in it, if it is there. */
void remove_tree (const char *path);
