// What the page reads of the trainer's blocks.

interface Block { timer?: Clock }
