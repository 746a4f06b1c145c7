export const CAMERA_MODES = ['eye', 'follow', 'dollhouse'] as const;
