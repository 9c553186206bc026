// Which part of a map is in view. It counts in squares, so that a zoom or a new size of the box leaves it in place.

/** Along one axis. */
export class Camera {
  private middle = NaN;
  private focus = NaN;
  private isDragged = false;

  constructor(private readonly whole: number) {}

  /** It stays there until the focus moves. */
  drag(squares: number) {
    this.middle -= squares;
    this.isDragged = true;
  }

  release() {
    this.isDragged = false;
  }

  /** Where a view of so many squares begins. It holds still for a few steps, so that the eye and the mouse can rest. */
  start(room: number, focus: number): number {
    const slack = Math.floor(room / 8);
    const wanted = focus + 0.5;
    const hasLeapt = Number.isNaN(this.focus) || Math.abs(focus - this.focus) > room / 2;
    this.focus = focus;
    if (hasLeapt) this.middle = wanted;
    else if (!this.isDragged) this.middle = Math.min(wanted + slack, Math.max(wanted - slack, this.middle));
    // A little is shown beyond the edge, so that nothing need lie under a button there.
    const reach = this.whole <= room ? 0 : (this.whole - room) / 2 + 1;
    this.middle = Math.min(this.whole / 2 + reach, Math.max(this.whole / 2 - reach, this.middle));
    return this.middle - room / 2;
  }
}
