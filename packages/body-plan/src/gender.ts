/** The body's gender. The voice changes nothing that is drawn. */
export type Gender = 'female' | 'male';
