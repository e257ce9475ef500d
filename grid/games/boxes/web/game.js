/* Pushing Boxes on the page. The rules are those of moves.c. */
/* global games, Board, sameSquare */
{
  /** @type {{letter: string, pad: number, step: Square}[]} */
  const DIRECTIONS = [
    {letter: 'n', pad: 1, step: [-1, 0]}, {letter: 's', pad: 7, step: [1, 0]},
    {letter: 'w', pad: 3, step: [0, -1]}, {letter: 'e', pad: 5, step: [0, 1]},
  ];

  /** @type {(square: Square, step: Square) => Square} */
  const moved = (square, step) => [square[0] + step[0], square[1] + step[1]];

  /** Undefined outside the maze.
   * @type {(puzzle: Puzzle, square: Square) => string | undefined} */
  const symbol = ({grid}, [row, col]) => (grid[row] || '')[col];

  /** @type {(puzzle: Puzzle, square: Square) => boolean} */
  const isFloor = (puzzle, square) => (symbol(puzzle, square) || '#') !== '#';

  /** @type {(puzzle: Puzzle, line: Move[]) => State} */
  const stateAfter = (puzzle, line) => line.length ? line[line.length - 1].to
    : {at: Board.find(puzzle, 'S+')[0], rest: Board.find(puzzle, 'B*')[0]};

  /** @type {Game['moves']} */
  const moves = (puzzle, line) => {
    const {at: walker, rest: box} = stateAfter(puzzle, line);
    // With the box on its target already, the only path is the empty one.
    if (symbol(puzzle, box) === '*') {
      return [{text: '', pad: -1, aim: walker, to: {at: walker, rest: box, done: true}, costs: [0, 0]}];
    }
    return DIRECTIONS.map(({letter, pad, step}) => {
      const at = moved(walker, step), pushes = sameSquare(at, box), entered = pushes ? moved(box, step) : at;
      const text = pushes ? letter.toUpperCase() : letter, met = symbol(puzzle, entered);
      const key = `boxes.fault.${pushes ? 'push' : 'walk'}.${met ? 'wall' : 'outside'}`;
      return {text, pad, aim: at, costs: pushes ? [1, 0] : [0, 1],
        to: {at, rest: pushes ? entered : box, done: pushes && (met === 'T' || met === '+')},
        fault: isFloor(puzzle, entered) ? undefined : {key, values: {move: line.length + 1, letter: text, square: entered}}};
    });
  };

  /** The letters of a shortest walk to a square that is wanted, if there is one.
   * @param {Puzzle} puzzle @param {State} state @param {(square: Square) => boolean} isWanted */
  const walk = (puzzle, {at, rest: box}, isWanted) => {
    const cols = puzzle.grid[0].length, seen = new Uint8Array(puzzle.grid.length * cols);
    seen[at[0] * cols + at[1]] = seen[box[0] * cols + box[1]] = 1;
    const queue = [{square: at, letters: ''}];
    for (const {square, letters} of queue) {
      if (isWanted(square)) return [...letters];
      for (const {letter, step} of DIRECTIONS) {
        const next = moved(square, step), index = next[0] * cols + next[1];
        if (!isFloor(puzzle, next) || seen[index]) continue;
        seen[index] = 1;
        queue.push({square: next, letters: letters + letter});
      }
    }
    return undefined;
  };

  games.boxes = {
    costs: ['pushes', 'walks'],
    separator: '',
    moveText: /[nswe]/gi,
    direct: true,
    lesson: () => ({title: 'boxes.rules-title', rules: 'boxes.rules'}),
    moves,

    // Walking is no use once the box cannot be pushed.
    isStuck(puzzle, line) {
      const state = stateAfter(puzzle, line), box = state.rest;
      return !walk(puzzle, state, square => DIRECTIONS.some(({step}) =>
        sameSquare(moved(square, step), box) && isFloor(puzzle, moved(box, step))));
    },

    movesTo(puzzle, line, point) {
      /** @type {Square} */
      const goal = [Math.round(point[0]), Math.round(point[1])];
      const move = moves(puzzle, line).find(({aim}) => sameSquare(aim, goal));
      return move ? [move.text] : walk(puzzle, stateAfter(puzzle, line), square => sameSquare(square, goal)) || [];
    },

    describe(puzzle, line) {
      const {at, rest} = stateAfter(puzzle, line);
      return {key: 'page.boxes.state', values: {square: at, box: rest, target: Board.find(puzzle, 'T+*')[0]}};
    },

    drawGround: board => board.ground('#'),

    // Only the walk since the last push is drawn: all of them would be a tangle.
    draw(board, line) {
      const states = [stateAfter(board.puzzle, []), ...line.map(move => move.to)];
      const {at: walker, rest: box} = states[line.length], target = Board.find(board.puzzle, 'T+*')[0];
      const walked = states.slice(line.map(move => move.costs[0]).lastIndexOf(1) + 1);
      board.path('walked', `M${walked.map(({at}) => `${at[1]} ${at[0]}`).join('L')}`);
      const pushes = line.filter(move => move.costs[0]).map(move => move.to);
      pushes.forEach(({at, rest}) => board.arrow('pushed', at, rest, 0.32));
      pushes.forEach(({rest}, i) => sameSquare(rest, box) || board.badge(rest, i + 1, 0.25));
      board.path('goal piece', `M${target[1]} ${target[0] - 0.46}l.46 .46l-.46 .46l-.46 -.46z`);
      board.text('', target, 0.48, 'T');
      const boxSize = sameSquare(box, target) ? 0.72 : 1, walkerSize = sameSquare(walker, target) ? 0.74 : 1;
      board.square('load piece', box, 0.64 * boxSize);
      board.text('', box, 0.48 * boxSize, 'B');
      board.circle('start piece', walker, 0.35 * walkerSize);
      board.text('', walker, 0.48 * walkerSize, 'S');
    },
  };
}
