import type { ChapterId } from '../lib/data/chapters.ts';

export const CHAPTER_SUMMARIES: Record<ChapterId, string> = {
  machines: 'What the numbers on a war machine mean: armor, hit points, Handling and speed.',
  combat: 'Outmaneuver the other driver to escape, shoot or board, and bring spears and anchors.',
  ramming: 'What happens when you hit a machine, a creature, a wall or the ground.',
  mishaps: 'When something breaks at speed, what it does, and what it takes to fix.',
  repairs: 'End a mishap on the move, or park to mend the hull and undo the wear.',
  engine: 'Feed the mephits, boost with demon ichor and burn soul coins.',
  chases: 'Close the gap or open it, round by round, until someone is caught or gone.',
  travel: 'Cross Avernus a half-day at a time: pace, food, encounters and everyone’s job.',
  exhaustion: 'Six levels of wear, for creatures and for machines, and how to shed them.',
};
