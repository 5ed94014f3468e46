#pragma once

/* Moves to a new, empty folder, which goes with its files when the test ends. */
void enter_scratch_folder (void);
