/* Pushing Boxes: its symbols, and the parts that make up its Game. */
#ifndef GRID_GAMES_BOXES_BOXES_H
#define GRID_GAMES_BOXES_BOXES_H

#include "grid/model/puzzle.h"

/* A valid maze has one walker, one box and one target. */
enum {
    BOXES_WALL = '#',
    BOXES_FLOOR = '.',
    BOXES_WALKER = 'S',
    BOXES_BOX = 'B',
    BOXES_TARGET = 'T',
    BOXES_WALKER_ON_TARGET = '+',
    BOXES_BOX_ON_TARGET = '*',
};

/* Indices into Answer.costs. */
enum { BOXES_PUSHES, BOXES_WALKS };

extern const Game boxes_game;
extern const Moves boxes_moves;
extern const Formats boxes_formats;
extern const Mistakes boxes_mistakes;
extern const Generator boxes_generator;
extern const Artist boxes_artist;
extern const Suite boxes_suite;
extern const Rater boxes_rater;
extern const Animator boxes_animator;
extern const WebGame boxes_web;
extern const Judge boxes_judge;

#endif
