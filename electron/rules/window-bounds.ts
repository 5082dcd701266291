import type { Rectangle } from 'electron';

const MIN_VISIBLE_PX = 100;
const defaultSize = { width: 1366, height: 850 };

function showsTitleBar(window: Rectangle, screen: Rectangle) {
  const visibleWidth = Math.min(window.x + window.width, screen.x + screen.width) - Math.max(window.x, screen.x);
  // Windows puts a snapped window's invisible border a little above the screen.
  const isTopReachable = window.y > screen.y - 16 && window.y <= screen.y + screen.height - MIN_VISIBLE_PX;
  return visibleWidth >= MIN_VISIBLE_PX && isTopReachable;
}

/** The saved place, unless that monitor is gone. With a size alone, Electron centres the window. */
export function startingBounds(saved: Rectangle | null, screens: Rectangle[], primary: Rectangle): Partial<Rectangle> {
  if (saved && screens.some((screen) => showsTitleBar(saved, screen))) return saved;
  return { width: Math.min(defaultSize.width, primary.width), height: Math.min(defaultSize.height, primary.height) };
}
